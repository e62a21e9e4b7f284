//! The evaluators, and the choice among them for each piece of a picture.

mod block;
mod blue_red;
mod colon;
mod cuts;
mod garden;
mod green;
mod load;
mod misere;
mod mountain;
mod odometer;
mod question;
mod remains;
mod search;
mod tally;
mod thrift;

pub(super) use block::Block;
pub(super) use cuts::{Wanted, slowest_cut};
pub(super) use misere::{BareRules, position};
#[cfg(feature = "serde")]
pub(super) use question::Claim;
pub(super) use question::{Answer, Question};
pub(super) use search::Search;

use super::graph::{Graph, Link, Walk};
use super::{EdgeId, Method, Piece};
use crate::partizan::{Engine, Game};
use crate::{BudgetError, Player, SolveError};
use colon::{Source, Tools};
use load::{Arithmetic, Load};
use remains::{Remains, Verdict};

/// About the most working memory that an evaluator takes for each edge.
pub(super) const EDGE_BYTES: usize = 160;

/// One call of a solver.
pub(super) struct Evaluator<'w, 'm> {
    walk: &'w mut crate::search::Walk<'m, Search>,
    has_searched: bool,
    /// An edge of the piece being valued. It stays set if the budget runs out.
    pub(super) busy_with: Option<EdgeId>,
}

/// The limit that a search met. A game of Hackenbush always ends, so there is no other failure.
pub(super) fn limit_of(error: SolveError) -> BudgetError {
    match error {
        SolveError::Budget(limit) => limit,
        SolveError::Loop { .. } => unreachable!("every move makes a picture smaller"),
    }
}

impl<'m> Source<'m> for Evaluator<'_, 'm> {
    type Error = BudgetError;

    fn tools(&mut self) -> &mut Tools<'m> {
        &mut self.walk.worker().bench.tools
    }

    fn search(&mut self, block: &Block) -> Result<Game, BudgetError> {
        self.has_searched = true;
        Ok(self.answer(&Question::value(block.clone()))?.value().clone())
    }
}

impl<'w, 'm> Evaluator<'w, 'm> {
    pub(super) fn new(walk: &'w mut crate::search::Walk<'m, Search>) -> Self {
        Evaluator { walk, has_searched: false, busy_with: None }
    }

    pub(super) fn engine(&mut self) -> &mut Engine<'m> {
        &mut self.arithmetic().engine
    }

    pub(super) fn value(&mut self, walk: &Walk) -> Result<Game, BudgetError> {
        let sum = self.sum(walk, |evaluator, piece| {
            let (mut load, _) = evaluator.piece(piece)?;
            evaluator.on(piece, |evaluator| evaluator.arithmetic().settle(&mut load))?;
            Ok(load)
        })?;
        self.arithmetic().game(&sum)
    }

    pub(super) fn pieces(&mut self, walk: &Walk) -> Result<Vec<Piece>, BudgetError> {
        let valued = walk.pieces().map(|links| {
            let (load, method) = self.piece(links)?;
            let value = self.on(links, |evaluator| evaluator.arithmetic().game(&load))?;
            Ok(Piece { edges: Piece::edges_of(links), value, method })
        });
        valued.collect()
    }

    /// What one cut leaves of a piece that has no faster way to tell.
    fn after_cut(&mut self, piece: &Graph, cut: &Link) -> Result<Remains, BudgetError> {
        let walk = piece.walk_without(cut.id);
        self.on(&piece.links, |evaluator| colon::remains(evaluator, walk.links()))
    }

    /// Whether `remains` are at least as good for `player` as `rival` is.
    fn reaches(
        &mut self,
        mut remains: Remains,
        player: Player,
        rival: &Game,
    ) -> Result<bool, BudgetError> {
        if remains.core.as_ref().is_some_and(|core| !thrift::is_fit_rival(rival, core.cycles)) {
            remains = remains.complete(self)?.into();
        }
        match remains.against(self.arithmetic(), player, rival)? {
            Verdict::Known(holds) => Ok(holds),
            Verdict::Open(question) => Ok(self.answer(&question)?.holds()),
        }
    }

    fn answer(&mut self, question: &Question) -> Result<&'m Answer, BudgetError> {
        self.walk.value(question).map_err(limit_of)
    }

    fn arithmetic(&mut self) -> &mut Arithmetic<'m> {
        &mut self.tools().arithmetic
    }

    /// Does a job on `links`, whose piece is to blame if the budget runs out.
    fn on<T>(
        &mut self,
        links: &[Link],
        job: impl FnOnce(&mut Self) -> Result<T, BudgetError>,
    ) -> Result<T, BudgetError> {
        self.blaming(links.first().map(Link::edge), job)
    }

    fn blaming<T>(
        &mut self,
        culprit: Option<EdgeId>,
        job: impl FnOnce(&mut Self) -> Result<T, BudgetError>,
    ) -> Result<T, BudgetError> {
        let outer = std::mem::replace(&mut self.busy_with, culprit);
        let result = job(self)?;
        self.busy_with = outer;
        Ok(result)
    }

    fn piece(&mut self, links: &[Link]) -> Result<(Load, Method), BudgetError> {
        self.on(links, |evaluator| {
            evaluator.engine().tick()?;
            if green::is_green(links) {
                return Ok((Load::nimber(green::value(links).into()), Method::Fusion));
            }
            if blue_red::is_forest(links) {
                return Ok((blue_red::value(links).into(), Method::BlueRedTree));
            }
            evaluator.has_searched = false;
            let load = colon::value(evaluator, links)?;
            Ok((load, if evaluator.has_searched { Method::Search } else { Method::OrdinalSums }))
        })
    }

    /// The sum of the pieces, of which the nimbers are added to the rest only once.
    fn sum(
        &mut self,
        walk: &Walk,
        mut value_of: impl FnMut(&mut Self, &[Link]) -> Result<Load, BudgetError>,
    ) -> Result<Load, BudgetError> {
        let (mut nim, mut sum) = (0, Load::default());
        for piece in walk.pieces() {
            let load = value_of(self, piece)?;
            match load.to_nim() {
                Some(term) => nim ^= term,
                None => self.arithmetic().add(&mut sum, load)?,
            }
        }
        self.arithmetic().add(&mut sum, Load::nimber(nim))?;
        Ok(sum)
    }
}
