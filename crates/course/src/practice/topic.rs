//! Everything that practice can say. The page words each topic; the comments list a note's numbers.
//!
//! After its kind, a name has `Task` for a statement, `Ask` for a question, `Step` for a step of the worked solution,
//! and otherwise names what a reply reveals.

use serde::Serialize;
use tsify::Tsify;

use crate::lessons::exercises::Verdict;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Topic {
    Right,

    // Whether to pop, the item to push or 0, the array.
    HeapTask,
    // The travelling item's slot, the array. The reply is the slot to swap with, or its own to stop.
    HeapAskRoot,
    HeapAskDown,
    HeapAskUp,
    // The slot moved from, the slot moved to, the array afterwards.
    HeapStepRoot,
    HeapStepDown,
    HeapStepUp,
    // The slot chosen, the right slot, the array after the student's move.
    HeapPromotedChild,
    HeapHole,
    HeapStoppedEarly,
    HeapOneSwap,
    HeapLargerChild,
    HeapTooFar,
    HeapWrongWay,
    HeapHalfIndex,
    HeapSorted,
    HeapNotAnEdge,

    // Start, goal, pops to play; the map.
    NextTask,
    // The recording's step, the cell asked about, the cell being expanded, then cell, g and h of each entry.
    NextAskPop,
    NextAskG,
    NextAskF,
    NextAskStale,
    NextAskFate,
    // Cell, g, h, and whether another entry has the same f.
    NextStepPop,
    // The expanded cell's g, the neighbour's cost, its g, its h, its former g or 0.
    NextStepG,
    NextStepF,
    // Cell, the stale g, the best g.
    NextStepStale,
    // Cell, g, whether the entry is stale.
    NextStepFate,
    // Cell, g and h of the chosen entry, then of the one that beats it.
    NextGoalOnPush,
    NextTie,
    NextSmallestG,
    NextSmallestH,
    NextLargerF,
    // The reply.
    NextCountsSteps,
    NextStartCosts,
    NextForgetsPath,
    NextKeepsOldG,
    NextWrongG,
    NextOnlyH,
    NextHOfParent,
    NextWrongF,
    // Cell and g.
    NextAlsoStale,
    NextOnlyEntry,
    NextFreshEntry,
    NextDuplicateBug,
    NextExpandsTwice,
    NextSkipsFresh,

    // Whether speeds are given, then cost, speed and percentage of each terrain.
    ScaleTask,
    ScaleAsk,
    // The cheapest cost.
    ScaleStepSpeed,
    ScaleStepCheapest,
    ScaleStepHonest,
    ScaleStepStrongest,
    // The reply, the cheapest cost, h and the true remainder four cheapest cells from the goal; then, if a map is
    // given, its goal, the cost found and the least cost.
    ScaleTypical,
    ScaleDearest,
    ScaleAverage,
    ScaleUnscaled,
    ScaleSpeed,
    ScaleAbove,
    // The reply, the map's goal, expansions with the reply and with the key; the map.
    ScaleWeaker,
    // The reply.
    ScaleNegative,

    // The shortest path's cost, the cheapest cell's cost or 0.
    BoundTask,
    // The weight or the multiple of Manhattan.
    BoundAskCost,
    // The tolerance in percent, and as a cost where it is given so.
    BoundAskWeight,
    // The weight, a cost. The reply is 1 for yes.
    BoundAskPossible,
    // The weight, the bound, the multiple of Manhattan.
    BoundStepScale,
    BoundStepCost,
    BoundStepWeight,
    BoundStepMultiple,
    BoundStepRange,
    // The reply, the weight that it speaks of, and the cost found on the graph, or 0 without one.
    BoundNeverDearer,
    BoundOnlyExcess,
    BoundAdded,
    BoundIgnoresScale,
    BoundTooLow,
    BoundLoose,
    BoundShareAsWeight,
    BoundPercentAsWeight,
    BoundTooHeavy,
    BoundCautious,
    BoundNegative,
    // The cost asked about, the weight, the bound; a graph on which it comes out.
    BoundExactly,
    BoundAlwaysWorse,
    BoundUnbounded,
    BoundBelowShortest,

    // The multiplier, the map's columns, what f is multiplied by to be whole.
    KeyTask,
    // f, cell, row, column.
    KeyAskPack,
    // A key.
    KeyAskF,
    KeyAskCell,
    // Rows, columns, whether a power of two is wanted.
    KeyAskMultiplier,
    // The whole f, cell, key.
    KeyStepPack,
    KeyStepF,
    KeyStepCell,
    // Cells, the multiplier.
    KeyStepMultiplier,
    // The reply, and the f and cell that it unpacks to.
    KeySum,
    KeySwapped,
    KeyNotDoubled,
    KeyRowForColumn,
    KeyWrongPack,
    // The reply.
    KeyOtherPart,
    KeyDecimalDigits,
    KeyNotHalved,
    KeyWrongF,
    KeyWrongCell,
    // The reply, the last cell, its key at f = 7, and the f and cell that this unpacks to.
    KeyOffByOne,
    KeySide,
    KeyThousand,
    KeyTooSmall,
    KeyNotPower,
    KeyWasteful,
    KeyNotWhole,

    // The map.
    LabelsTask,
    // From, to, whether the cost is wanted. The reply is 0 for "no path", 1 for "labels give it", 2 for "search".
    LabelsAskQuery,
    // From, to.
    LabelsAskFlood,
    // A cell, whether its mountain falls. To the second the reply is 0 for union-find, 1 for labelling afresh.
    LabelsAskCount,
    LabelsAskUpdate,
    // The right reply, the path's cost or 0.
    LabelsStepQuery,
    // The count.
    LabelsStepFlood,
    // Components before and after; the map afterwards.
    LabelsStepCount,
    LabelsStepUpdate,
    // The path's cost or 0, the Manhattan distance.
    LabelsMountains,
    LabelsApart,
    LabelsJoined,
    LabelsNear,
    LabelsNeedlessSearch,
    // The reply.
    LabelsKnowsAtOnce,
    LabelsGoalSide,
    LabelsWholeMap,
    LabelsForgetsStart,
    LabelsWrongFlood,
    LabelsUnchanged,
    LabelsAlwaysChanges,
    LabelsWrongCount,
    // None.
    LabelsSplit,
    LabelsRelabels,

    // The graph.
    ClassifyTask,
    // The reply is 0 for consistent, 1 for only admissible, 2 for neither.
    ClassifyAskClass,
    // The reply is an index.
    ClassifyAskEdge,
    ClassifyAskVertex,
    ClassifyStepRemainders,
    ClassifyStepVertices,
    ClassifyStepEdges,
    // The class.
    ClassifyStepClass,
    // From, to, the edge's weight, h at both ends.
    ClassifyBrokenEdge,
    ClassifyMissedEdge,
    ClassifyEdgeRises,
    ClassifyEdgeTight,
    ClassifyEdgeHolds,
    // A vertex, its h, its true remainder.
    ClassifyOverestimate,
    ClassifyMissedGoal,
    ClassifyMissedVertex,
    ClassifyVertexTight,
    ClassifyVertexHolds,
    // None.
    ClassifyAllEdgesHold,
    ClassifyAllVerticesHold,
    ClassifyBrokenIsNotDishonest,

    // Start, goal, the weight, how many of mountain, forest and swamp may be painted; the empty map.
    WeightTask,
    WeightAsk,
    // The cost found, the least cost, their ratio, the share of the allowed excess in percent; the map.
    WeightStepPaint,
    WeightStepShortest,
    WeightStepFound,
    WeightBroken,
    WeightEmpty,
    WeightClearWay,
    WeightWentRound,
    WeightNoBetterWay,
    WeightNoPath,
    WeightPalette,

    // The graph.
    ClosedTask,
    // The reply is each vertex's h, with semicolons between.
    ClosedAsk,
    // The vertex to hold back, its true remainder, the vertex closed too early, its g then, its best g.
    ClosedStepRemainders,
    ClosedStepTrap,
    ClosedStepRaise,
    // The cost with a closed set and with reopening, a vertex, its h, its true remainder; the graph with this h.
    ClosedStepRun,
    ClosedBroken,
    ClosedGoal,
    ClosedOverestimates,
    ClosedConsistent,
    ClosedHarmless,
    ClosedOffPath,
}

impl Topic {
    pub fn verdict(self) -> Verdict {
        use Topic::*;
        match self {
            Right | NextAlsoStale | ClassifyBrokenEdge | ClassifyOverestimate | WeightBroken | ClosedBroken => {
                Verdict::Right
            }
            ScaleWeaker | BoundLoose | BoundCautious | KeyNotPower | KeyWasteful | LabelsRelabels | ClosedHarmless
            | ClosedOffPath => Verdict::Partly,
            _ => Verdict::Wrong,
        }
    }
}
