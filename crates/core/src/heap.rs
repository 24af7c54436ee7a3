//! The lesson's binary heap.

/// A min-heap in an array: the parent of slot `i` is slot `(i - 1) / 2`, and no parent exceeds its child.
///
/// ```
/// let mut heap = astar_core::Heap::new();
/// for item in [5, 2, 8, 1] {
///     heap.push(item);
/// }
/// assert_eq!(heap.as_slice(), [1, 2, 8, 5]); // not sorted
/// assert_eq!(heap.pop(), Some(1));
/// ```
#[derive(Clone, Debug)]
pub struct Heap<T> {
    items: Vec<T>,
}

impl<T> Default for Heap<T> {
    fn default() -> Self {
        Heap { items: Vec::new() }
    }
}

impl<T: Ord + Copy> Heap<T> {
    /// An empty heap.
    pub fn new() -> Self {
        Self::default()
    }

    /// The array, root first.
    pub fn as_slice(&self) -> &[T] {
        &self.items
    }

    /// Empties the heap and keeps its memory.
    pub fn clear(&mut self) {
        self.items.clear();
    }

    /// Adds an item, in O(log n).
    #[inline(always)]
    pub fn push(&mut self, item: T) {
        self.push_watched(item, |_, _| {});
    }

    /// Removes the smallest item, in O(log n).
    #[inline(always)]
    pub fn pop(&mut self) -> Option<T> {
        self.pop_watched(|_, _| {})
    }

    /// Like [`push`](Self::push), telling each swap as the slots that the item moved from and to.
    #[inline(always)]
    pub fn push_watched(&mut self, item: T, on_swap: impl FnMut(usize, usize)) {
        self.items.push(item);
        sift_up(&mut self.items, item, on_swap);
    }

    /// Like [`pop`](Self::pop), telling each swap of the last item on its way down from the root.
    #[inline(always)]
    pub fn pop_watched(&mut self, on_swap: impl FnMut(usize, usize)) -> Option<T> {
        let last = self.items.pop()?;
        let Some(&smallest) = self.items.first() else { return Some(last) };
        sift_down(&mut self.items, last, on_swap);
        Some(smallest)
    }
}

// Both sifts write the travelling item once, where it stops: half the stores of real swaps.

#[inline(always)]
fn sift_up<T: Ord + Copy>(items: &mut [T], item: T, mut on_swap: impl FnMut(usize, usize)) {
    let mut slot = items.len() - 1;
    while slot > 0 {
        let parent = (slot - 1) / 2;
        if items[parent] <= item {
            break;
        }
        items[slot] = items[parent];
        on_swap(slot, parent);
        slot = parent;
    }
    items[slot] = item;
}

#[inline(always)]
fn sift_down<T: Ord + Copy>(items: &mut [T], item: T, mut on_swap: impl FnMut(usize, usize)) {
    let mut slot = 0;
    loop {
        let (left, right) = (2 * slot + 1, 2 * slot + 2);
        let (child, smaller) = if right < items.len() {
            // Arithmetic, not a branch: which child is smaller cannot be predicted.
            let (first, second) = (items[left], items[right]);
            (left + usize::from(second < first), if second < first { second } else { first })
        } else if left < items.len() {
            (left, items[left])
        } else {
            break;
        };
        if item <= smaller {
            break;
        }
        items[slot] = smaller;
        on_swap(slot, child);
        slot = child;
    }
    items[slot] = item;
}
