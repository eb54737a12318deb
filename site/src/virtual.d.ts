declare module "virtual:catalogue" {
  const catalogue: import("./engine/protocol.ts").Catalogue;
  export default catalogue;
}
