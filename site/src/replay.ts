// `<grid-replay>`: the player of `explain --out x.html`, inside the playground.

import catalogue from "virtual:catalogue";

import style from "../../crates/render/src/page/player.css?inline";
import { Player } from "../../crates/render/src/page/player.js";
import { local, locale } from "./words.ts";

export class Replay extends HTMLElement {
  readonly #root = this.attachShadow({ mode: "open" });
  #player: Player | null = null;
  #locale = "";

  /** A report gives its scene as an attribute. */
  connectedCallback(): void {
    if (this.dataset.scene) this.show(JSON.parse(this.dataset.scene) as object);
    delete this.dataset.scene;
  }

  show(scene: object): void {
    if (!this.#player || this.#locale !== locale()) {
      this.#root.innerHTML = `<style>${style}</style>${local(catalogue.player)}`;
      [this.#player, this.#locale] = [new Player(this.#root, this), locale()];
    }
    void this.#player.show(scene);
  }
}

customElements.define("grid-replay", Replay);
