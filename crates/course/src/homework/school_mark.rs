//! The mark from 2 to 5 that points suggest.

/// The least per cent of the points for a 3, a 4 and a 5.
pub const THRESHOLDS: [u32; 3] = [50, 70, 85];

/// The highest mark whose threshold is reached. Work that is worth no points suggests none.
pub fn school_mark(points: f64, most: u32, thresholds: &[u32]) -> Option<u32> {
    // Points come in hundredths, so this compares whole numbers.
    let reaches = |percent: u32| (points * 100.0).round() >= f64::from(percent) * f64::from(most);
    let reached = (3..=5).zip(thresholds).filter(|&(_, &percent)| reaches(percent));
    (most > 0).then(|| reached.map(|(mark, _)| mark).max().unwrap_or(2))
}
