//! Task 0.1: she plays Dijkstra, naming the cells in the order of expansion. Among equal prices any order is right.

use astar_core::{Cost, Error, Map, NodeId};
use serde::Serialize;
use tsify::Tsify;

use super::setting::{SOUND, Setting};
use crate::task::{Grade, Kind, Question, Variant};

const SETTING: Setting = Setting { map: "....\n.s..\nf.#.", start: 4, goal: 7 };

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct ByHandTask {
    #[tsify(type = "TaskSetting")]
    pub setting: Setting,
}

impl Kind for ByHandTask {
    type Ask = ();
    type Step = ();
    type Finding = Game;
}

/// The reply is the cells that she has pressed, with spaces between. Only the last of them can be wrong.
pub fn task() -> Variant<ByHandTask> {
    let map = SETTING.open();
    let game_after = move |moves: &[NodeId]| {
        let on_map: Vec<NodeId> = moves.iter().copied().filter(|&cell| (cell as usize) < map.cell_count()).collect();
        play(&map, SETTING.start, SETTING.goal, &on_map).expect(SOUND)
    };
    let mut order = vec![SETTING.start];
    while order.last() != Some(&SETTING.goal) {
        order.push(game_after(&order).waiting[0].cell);
    }
    let key = order.iter().map(NodeId::to_string).collect::<Vec<_>>().join(" ");
    let question = Question::text((), vec![()], key, move |reply| {
        let game = game_after(&reply.split(' ').filter_map(|cell| cell.parse().ok()).collect::<Vec<_>>());
        Ok(match game.state {
            GameState::Going => Grade::unfinished(game),
            GameState::Won { .. } => Grade::right(game),
            _ => Grade::wrong(game),
        })
    });
    Variant::fixed(ByHandTask { setting: SETTING }, vec![question])
}

/// The game after her last right move.
#[derive(Debug, PartialEq, Serialize, Tsify)]
pub struct Game {
    /// In order, the start first.
    pub expanded: Vec<PricedCell>,
    /// The cheapest first.
    pub waiting: Vec<PricedCell>,
    pub state: GameState,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
pub struct PricedCell {
    pub cell: NodeId,
    pub g: Cost,
    /// The price of entering it, which g includes.
    pub entry: Cost,
}

#[derive(Debug, PartialEq, Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum GameState {
    Going,
    Won {
        cost: Cost,
    },
    Mountain {
        cell: NodeId,
    },
    /// No expanded cell is beside it.
    NotReached {
        cell: NodeId,
    },
    /// The goal is waiting, but so is a cheaper cell.
    GoalTooEarly {
        chosen: PricedCell,
        cheapest: PricedCell,
    },
    /// Its own price is lower than the right cell's, and its g is not.
    CheapGround {
        chosen: PricedCell,
        cheapest: PricedCell,
    },
    /// It is nearer to the goal than the right cell.
    NearerTheGoal {
        chosen: PricedCell,
        cheapest: PricedCell,
    },
    Dearer {
        chosen: PricedCell,
        cheapest: PricedCell,
    },
}

/// Plays `moves` up to the first wrong one. The start is already expanded, and naming an expanded cell changes nothing.
pub fn play(map: &Map, start: NodeId, goal: NodeId, moves: &[NodeId]) -> Result<Game, Error> {
    Error::check_node(start.max(goal), map.cell_count())?;
    let mut game = Game { expanded: Vec::new(), waiting: Vec::new(), state: GameState::Going };
    game.expand(map, goal, PricedCell { cell: start, g: Cost::ZERO, entry: Cost::ZERO });
    for &cell in moves {
        Error::check_node(cell, map.cell_count())?;
        if game.state != GameState::Going {
            break;
        }
        if game.expanded.iter().any(|known| known.cell == cell) {
            continue;
        }
        match game.waiting.iter().find(|known| known.cell == cell) {
            Some(&chosen) if chosen.g == game.waiting[0].g => game.expand(map, goal, chosen),
            Some(&chosen) => game.state = belief(map, goal, chosen, game.waiting[0]),
            None if map.cost(cell).is_none() => game.state = GameState::Mountain { cell },
            None => game.state = GameState::NotReached { cell },
        }
    }
    Ok(game)
}

impl Game {
    fn expand(&mut self, map: &Map, goal: NodeId, taken: PricedCell) {
        self.waiting.retain(|known| known.cell != taken.cell);
        self.expanded.push(taken);
        if taken.cell == goal {
            self.state = GameState::Won { cost: taken.g };
            return;
        }
        // A cell costs the same from every side, so Dijkstra's first price for it is final.
        map.neighbours(taken.cell, |cell, entry| {
            if !self.expanded.iter().chain(&self.waiting).any(|known| known.cell == cell) {
                let g = taken.g + entry;
                let place = self.waiting.partition_point(|known| (known.g, known.cell) < (g, cell));
                self.waiting.insert(place, PricedCell { cell, g, entry });
            }
        });
    }
}

fn belief(map: &Map, goal: NodeId, chosen: PricedCell, cheapest: PricedCell) -> GameState {
    let distance = |cell| {
        let ((row, col), (goal_row, goal_col)) = (map.position(cell), map.position(goal));
        row.abs_diff(goal_row) + col.abs_diff(goal_col)
    };
    if chosen.cell == goal {
        GameState::GoalTooEarly { chosen, cheapest }
    } else if chosen.entry < cheapest.entry {
        GameState::CheapGround { chosen, cheapest }
    } else if distance(chosen.cell) < distance(cheapest.cell) {
        GameState::NearerTheGoal { chosen, cheapest }
    } else {
        GameState::Dearer { chosen, cheapest }
    }
}
