use gridtide_engine::{BitGrid, Cell};

/// One case as its [`Format`](crate::format::Format) describes it, before any rules apply.
pub(crate) struct Board {
    /// For each grid in turn, where each kind of terrain but the first lies.
    pub(crate) layers: Vec<BitGrid>,
    /// For each kind of marker in turn, its cells in reading order.
    pub(crate) markers: Vec<Cell>,
}

impl Board {
    /// The layers and markers, for a problem that knows how many its format has.
    pub(crate) fn into_parts<const L: usize, const M: usize>(self) -> ([BitGrid; L], [Cell; M]) {
        let layers = self.layers.try_into().expect("as many layers as the format has");
        (layers, self.markers.try_into().expect("as many markers as the format has"))
    }
}
