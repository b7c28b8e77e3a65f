//! Finds k items that have only k options between them. Subsets and fish are this search on different views.

use whydoku_grid::{MAX_SIDE, Mask};

/// Items that each need a different option: cells and their digits, say, or rows and their columns.
pub struct View {
    /// The items that have more than one option. One with fewer is a single, and no part of a pattern.
    items: Mask,
    options: [Mask; MAX_SIDE + 1],
}

impl View {
    #[inline]
    pub fn new(items: impl Iterator<Item = u8>, options_of: impl Fn(u8) -> Mask) -> Self {
        let mut view = Self { items: Mask::EMPTY, options: [Mask::EMPTY; MAX_SIDE + 1] };
        for item in items {
            let options = options_of(item);
            view.options[usize::from(item)] = options;
            view.items |= Mask(u32::from(options.has_several()) << item);
        }
        view
    }

    /// Visits each set of `size` items with its options, if another item has one of those options to lose.
    #[inline]
    pub fn locked_sets(&self, size: usize, visit: &mut dyn FnMut(Mask, Mask)) {
        let small: Mask = self.items.iter().filter(|&item| self.options_of(item).len() <= size).collect();
        if small.len() >= size {
            self.extend(small, Mask::EMPTY, Mask::EMPTY, size, size, visit);
        }
    }

    fn extend(
        &self,
        mut rest: Mask,
        items: Mask,
        options: Mask,
        left: usize,
        size: usize,
        visit: &mut dyn FnMut(Mask, Mask),
    ) {
        for item in rest.iter() {
            rest = rest.rest();
            let (items, options) = (items | Mask::of(item), options | self.options_of(item));
            match (options.len(), left) {
                (count, 1) if count == size && self.is_useful(items, options) => visit(items, options),
                (count, 2..) if count <= size => self.extend(rest, items, options, left - 1, size, visit),
                _ => {}
            }
        }
    }

    fn is_useful(&self, items: Mask, options: Mask) -> bool {
        (0..).zip(&self.options).any(|(item, others)| others.meets(options) && !items.contains(item))
    }

    #[inline]
    fn options_of(&self, item: u8) -> Mask {
        self.options[usize::from(item)]
    }
}
