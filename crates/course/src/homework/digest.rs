//! Short stand-ins for texts and names. Ids and pupils' variants depend on them, so they may never change.

use super::name_key;

/// A name for a text, safe in an address or a storage key.
pub fn digest(text: &str) -> String {
    format!("{:016x}", number(text))
}

/// FNV-1a: the standard library's hashers may change between releases.
pub(super) fn number(text: &str) -> u64 {
    text.bytes().fold(0xcbf2_9ce4_8422_2325, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3))
}

/// The seed of a pupil's variants. It comes from her name, so another device or a fresh start gives the same tasks.
pub fn seed_of(name: &str) -> u32 {
    (number(&name_key(name)) % 1_000_000_007) as u32
}
