//! The chain rules that follow branches, with their names and base ratings.

use super::finding::Kind;
use crate::step::Tenths;

/// A rule that follows branches, in the order that they are tried.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum ChainKind {
    Nishio,
    Multiple,
    /// Level 1 adds patterns, 2 plain chains, and 3 multiple chains. From 4 to 7 the nested rules are patterns and the
    /// dynamic chains of level 0 to 3.
    Dynamic(u8),
}

impl ChainKind {
    pub fn base(self) -> Tenths {
        match self {
            Self::Nishio => 75,
            Self::Multiple => 80,
            Self::Dynamic(level) => 85 + 5 * level.min(4),
        }
    }

    /// How many of a candidate's memberships to pass over. Nishio keeps to one digit, so it ignores the cell.
    #[inline]
    pub fn first_membership(self) -> usize {
        usize::from(self == Self::Nishio)
    }

    pub fn name(self, kind: Kind) -> &'static str {
        match self {
            Self::Nishio => "Nishio Forcing Chains",
            Self::Multiple if kind == Kind::Cell => "Cell Forcing Chains",
            Self::Multiple => "Region Forcing Chains",
            Self::Dynamic(0) => "Dynamic Forcing Chains",
            Self::Dynamic(1) => "Dynamic Forcing Chains (+)",
            Self::Dynamic(2) => "Dynamic Forcing Chains (+ Forcing Chains)",
            Self::Dynamic(3) => "Dynamic Forcing Chains (+ Multiple Forcing Chains)",
            Self::Dynamic(_) => "Dynamic Forcing Chains (+ Dynamic Forcing Chains)",
        }
    }
}
