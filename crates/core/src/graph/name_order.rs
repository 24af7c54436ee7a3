//! Names in the order of a dictionary: case ignored, ё after е, `v2` before `v10`.

use crate::Vertex;

#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Piece {
    /// A number stands where the digit 0 does, and ё where е does.
    symbol: char,
    is_yo: bool,
    /// A number's digits without leading zeros, and before them how many they are.
    number: (usize, String),
}

/// Each vertex's place among the names. Names that differ only in case keep their order.
pub fn name_ranks(vertices: &[Vertex]) -> Vec<u32> {
    let keys: Vec<Vec<Piece>> = vertices.iter().map(|vertex| pieces(&vertex.name)).collect();
    let mut ranks = vec![0; vertices.len()];
    let mut order: Vec<usize> = (0..keys.len()).collect();
    order.sort_by_key(|&vertex| &keys[vertex]);
    for (rank, vertex) in (0..).zip(order) {
        ranks[vertex] = rank;
    }
    ranks
}

fn pieces(name: &str) -> Vec<Piece> {
    let symbols: Vec<char> = name.to_lowercase().chars().collect();
    let piece = |run: &[char]| match run[0] {
        '0'..='9' => {
            let digits: String = run.iter().skip_while(|&&digit| digit == '0').collect();
            Piece { symbol: '0', is_yo: false, number: (digits.len(), digits) }
        }
        'ё' => Piece { symbol: 'е', is_yo: true, number: Default::default() },
        symbol => Piece { symbol, is_yo: false, number: Default::default() },
    };
    symbols.chunk_by(|a, b| a.is_ascii_digit() && b.is_ascii_digit()).map(piece).collect()
}
