//! MAT version 5 files, from the end of their fixed header.
#![no_main]

#[path = "../../crates/datasets/src/mat.rs"]
mod mat;

libfuzzer_sys::fuzz_target!(|elements: &[u8]| {
    let file = [&[b' '; 124][..], b"\x00\x01IM", elements].concat();
    let (matrix, strings) = (mat::matrix(&file, "A"), mat::strings(&file, "A"));
    if let Ok(matrix) = matrix {
        assert!(matrix.rows > 0 && matrix.values.len() % matrix.rows == 0);
        assert!(strings.is_err(), "a matrix is no list of strings");
    }
});
