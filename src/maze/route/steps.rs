use std::fmt;

use crate::grid::Direction;

const PER_WORD: usize = 32;

/// The steps from a start to a goal, in two bits each. It displays as keypad digits, such as `6622`.
#[derive(Clone, Default, PartialEq, Eq)]
pub struct Route {
    full: Vec<u64>,
    /// The steps after the full words.
    rest: u64,
    steps: usize,
}

impl Route {
    /// How many steps it has.
    pub fn steps(&self) -> usize {
        self.steps
    }

    /// The steps, in order.
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = Direction> + ExactSizeIterator {
        (0..self.steps).map(|step| {
            let word = self.full.get(step / PER_WORD).unwrap_or(&self.rest);
            Direction::ALL[(word >> (step % PER_WORD * 2)) as usize % 4]
        })
    }

    #[inline]
    pub(in crate::maze) fn push(&mut self, way: Direction) {
        self.rest |= (way as u64) << (self.steps % PER_WORD * 2);
        self.steps += 1;
        if self.steps.is_multiple_of(PER_WORD) {
            self.full.push(std::mem::take(&mut self.rest));
        }
    }

    /// The way back.
    pub(in crate::maze) fn reversed(&self) -> Self {
        let mut back = Self { full: Vec::with_capacity(self.full.len()), ..Self::default() };
        self.iter().rev().for_each(|way| back.push(way.opposite()));
        back
    }
}

impl fmt::Display for Route {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // In pieces, since a route can have hundreds of millions of steps.
        let (mut steps, mut piece) = (self.iter(), Vec::new());
        while steps.len() > 0 {
            piece.clear();
            piece.extend(steps.by_ref().take(4096).map(|way| way.digit() as u8));
            f.write_str(str::from_utf8(&piece).map_err(|_| fmt::Error)?)?;
        }
        Ok(())
    }
}

impl fmt::Debug for Route {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Route({self})")
    }
}

impl serde::Serialize for Route {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}
