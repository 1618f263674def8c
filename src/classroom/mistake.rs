//! The mistakes that pupils are known to make.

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
            Self::CountedItself => "Counting the cell itself",
            Self::MissedCorners => "Leaving out the corners",
            Self::IgnoredEdges => "Forgetting that the edges are joined",
            Self::BornWithTwo => "A birth with two neighbours",
            Self::OneAtATime => "Changing cells one at a time",
            Self::NoBirths => "Forgetting the births",
            Self::NoDeaths => "Forgetting the deaths",
        }
    }

    /// For the pupil.
    pub(super) fn advice(self) -> &'static str {
        match self {
            Self::CountedItself => "Did you count the cell itself? A cell is not its own neighbour.",
            Self::MissedCorners => "Cells that touch it only at a corner are neighbours too.",
            Self::IgnoredEdges => "The edges are joined here: look for neighbours on the far side too.",
            Self::BornWithTwo => "Two neighbours keep a live cell alive, but they are too few for a birth.",
            Self::OneAtATime => {
                "That is what comes of changing the cells one at a time. Count on the old grid only: all change together."
            }
            Self::NoBirths => "The deaths are right. Now look for dead cells that are born.",
            Self::NoDeaths => "The births are right. Now look for live cells that die.",
        }
    }
}
