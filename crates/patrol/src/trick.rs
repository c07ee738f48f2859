use crate::with_ids;

with_ids! {
    /// How a host bends the rules of a hunt. They are in the order of the hosts.
    Trick {
        /// Pip brings three ships of one square.
        Ducklings = "ducklings",
        /// Milo silences every second miss.
        Nap = "nap",
        /// Pinch holds the oldest piece of gear.
        Pinch = "pinch",
        /// Fang takes an extra shell after two misses running.
        Bite = "bite",
        /// Otto turns the squares round each miss to fog.
        Ink = "ink",
    }
}
