//! The sizes past which input is refused. Each is well above any public download for one species.

/// The longest line, in bytes.
pub const LINE_BYTES: usize = 16 << 20;
