//! The sizes past which input is refused. Each is well above any public download for one species.

/// The longest line, in bytes.
pub const LINE_BYTES: usize = 16 << 20;

/// The most lines in a file.
pub const LINES: u64 = 100_000_000;

/// The most bytes of text in a file, after unpacking.
pub const TEXT_BYTES: u64 = 32 << 30;

/// The most times its own size to which a compressed file may unpack, beyond [`FREE_BYTES`].
pub const EXPANSION: u64 = 200;

/// The bytes to which any compressed file may unpack.
pub const FREE_BYTES: u64 = 64 << 20;

/// The largest zip archive or JSON file, in bytes. Both are held in memory.
pub const WHOLE_FILE_BYTES: u64 = 500 << 20;

/// The most memory, in bytes, that one table or list of complexes may take.
pub const TABLE_BYTES: usize = 768 << 20;

/// The most proteins in a network.
pub const PROTEINS: usize = 1_000_000;

/// The most interactions in a network, repeats included.
pub const INTERACTIONS: usize = 50_000_000;

/// The longest name of a protein in a network, in bytes.
pub const NAME_BYTES: usize = 400;
