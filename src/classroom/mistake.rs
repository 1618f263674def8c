//! The mistakes that pupils are known to make.

use crate::language::tr;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Mistake {
    CountedItself,
    MissedCorners,
    IgnoredEdges,
    BornWithTwo,
    OneAtATime,
    NoBirths,
    NoDeaths,
}

impl Mistake {
    /// For the teacher.
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::CountedItself => tr!("mistake-counting-cell-itself"),
            Self::MissedCorners => tr!("mistake-leaving-out-corners"),
            Self::IgnoredEdges => tr!("mistake-forgetting-that-edges-are"),
            Self::BornWithTwo => tr!("mistake-birth-with-two-neighbours"),
            Self::OneAtATime => tr!("mistake-changing-cells-one-at"),
            Self::NoBirths => tr!("mistake-forgetting-births"),
            Self::NoDeaths => tr!("mistake-forgetting-deaths"),
        }
    }

    /// For the pupil.
    pub(super) fn advice(self) -> &'static str {
        match self {
            Self::CountedItself => tr!("mistake-did-you-count-cell"),
            Self::MissedCorners => tr!("mistake-cells-that-touch-it"),
            Self::IgnoredEdges => tr!("mistake-edges-are-joined-here"),
            Self::BornWithTwo => tr!("mistake-two-neighbours-keep-live"),
            Self::OneAtATime => {
                tr!("mistake-that-is-what-comes")
            }
            Self::NoBirths => tr!("mistake-deaths-are-right-now"),
            Self::NoDeaths => tr!("mistake-births-are-right-now"),
        }
    }
}
