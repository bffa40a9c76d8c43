//! Any bytes, as a scenario. Every query that is accepted can be asked.

#![no_main]

use gridquest::{
    BitGrid, Size,
    maze::{Router, read_scenario},
};

libfuzzer_sys::fuzz_target!(|file: &[u8]| {
    let walls = BitGrid::from_fn(Size::new(9, 9), |at| at.row % 3 == 1 && at.col > 1);
    for query in read_scenario(file, &walls).unwrap_or_default() {
        assert!(Router::new(&walls).route(query).is_ok());
    }
});
