//! Who wins a sum of all-small plants: by atomic weights where they decide it, else by adding up.

use super::load::{Arithmetic, Load};
use super::remains::{Core, Remains};
use super::{Evaluator, colon, green, thrift};
use crate::hackenbush::EdgeId;
use crate::hackenbush::graph::Walk;
use crate::partizan::Game;
use crate::{BudgetError, Player};

/// The pieces of a jungle, beside some other game.
pub(super) struct Garden {
    plants: Vec<Load>,
    thicket: Option<Thicket>,
    beside: Game,
    /// The nim-sum of the plants that are nimbers.
    nim: u64,
    /// `None` if the other game has no atomic weight, there is a thicket, or there is no sum to save.
    weights: Option<Weights>,
    /// Minus the sum of all that is no nimber, once it has been needed.
    debt: Option<Game>,
    /// The same without the plant that was cut last.
    last_debt: Option<(usize, Game)>,
}

/// A plant that is too hard to value lightly, and counts as 0 among the others.
struct Thicket {
    plant: usize,
    edge: EdgeId,
    core: Core,
}

/// A player wins moving second if `held` is at least as good for that player as `debt`.
struct Balance {
    held: Remains,
    debt: Game,
}

struct Weights {
    plants: Vec<Game>,
    total: Game,
}

/// A plant, by its index, and what a cut leaves of it. Only a thicket may leave a core.
pub(super) type Change<'a> = Option<(usize, &'a Remains)>;

impl Evaluator<'_, '_> {
    /// All the green pieces of `jungle` as plant 0, and each other piece as a plant of its own.
    pub(super) fn garden(&mut self, jungle: &Walk, beside: Game) -> Result<Garden, BudgetError> {
        let (mut nim, mut plants, mut thicket) = (0, vec![Load::default()], None);
        for piece in jungle.pieces() {
            if green::is_green(piece) {
                nim ^= green::value(piece);
                continue;
            }
            let mut plant = self.on(piece, |evaluator| colon::remains(evaluator, piece))?;
            let others = jungle.links().len() - piece.len();
            let is_thicket = |core: &mut Core| thrift::is_thicket(core, others, &beside);
            if let Some(core) = plant.core.take_if(is_thicket) {
                thicket = Some(Thicket { plant: plants.len(), edge: piece[0].edge(), core });
            }
            plants.push(self.on(piece, |evaluator| plant.complete(evaluator))?);
        }
        plants[0] = Load::nimber(nim.into());
        Garden::new(self.arithmetic(), plants, thicket, beside)
    }

    /// Whether `player` wins `garden` moving second, after `change`.
    pub(super) fn garden_favours(
        &mut self,
        garden: &mut Garden,
        player: Player,
        change: Change<'_>,
    ) -> Result<bool, BudgetError> {
        if let Some(wins) = garden.weigh(self.arithmetic(), player, change)? {
            return Ok(wins);
        }
        let Balance { held, debt } = garden.balance(self.arithmetic(), change)?;
        let culprit = garden.thicket.as_ref().map(|thicket| thicket.edge);
        self.blaming(culprit, |evaluator| evaluator.reaches(held, player, &debt))
    }
}

impl Garden {
    fn new(
        arithmetic: &mut Arithmetic<'_>,
        plants: Vec<Load>,
        thicket: Option<Thicket>,
        beside: Game,
    ) -> Result<Garden, BudgetError> {
        let nim = plants.iter().filter_map(Load::to_nim).fold(0, |sum, nim| sum ^ nim);
        let hard = plants.iter().filter(|plant| plant.to_nim().is_none()).count();
        let is_costly = hard + usize::from(!beside.is_nimber()) > 1
            || plants.iter().any(|plant| plant.flower_of().is_some());
        let mut weights = None;
        if is_costly
            && thicket.is_none()
            && let Some(mut total) = arithmetic.engine.atomic_weight(&beside)?
        {
            let each = plants.iter().map(|plant| weight(arithmetic, plant));
            let plants = each.collect::<Result<Vec<_>, _>>()?;
            for weight in &plants {
                total = arithmetic.engine.add(&total, weight)?;
            }
            weights = Some(Weights { plants, total });
        }
        Ok(Garden { plants, thicket, beside, nim, weights, debt: None, last_debt: None })
    }

    pub(super) fn is_thicket(&self, plant: usize) -> bool {
        self.thicket.as_ref().is_some_and(|thicket| thicket.plant == plant)
    }

    pub(super) fn has_weights(&self) -> bool {
        self.weights.is_some()
    }

    /// Whether `player` wins moving second after `change`, if the weights tell.
    ///
    /// A player who is two ahead wins whoever starts, and one who is not level or behind wins by
    /// starting.
    pub(super) fn weigh(
        &self,
        arithmetic: &mut Arithmetic<'_>,
        player: Player,
        change: Change<'_>,
    ) -> Result<Option<bool>, BudgetError> {
        let Some(Weights { plants, total }) = &self.weights else { return Ok(None) };
        let mut total = total.clone();
        if let Some((index, after)) = change {
            let after = weight(arithmetic, &after.rest)?;
            let gain = arithmetic.engine.sub(&after, &plants[index])?;
            total = arithmetic.engine.add(&total, &gain)?;
        }
        let mut leads_by =
            |lead: i64| arithmetic.engine.favours(player, &total, &Game::from(player.signed(lead)));
        Ok(if leads_by(0)? { leads_by(2)?.then_some(true) } else { Some(false) })
    }

    /// The whole after `change`, as a difference that takes little adding up.
    fn balance(
        &mut self,
        arithmetic: &mut Arithmetic<'_>,
        change: Change<'_>,
    ) -> Result<Balance, BudgetError> {
        let (mut nim, mut debt) = (self.nim, self.debt(arithmetic)?);
        let mut core = self.thicket.as_ref().map(|thicket| thicket.core.clone());
        if let Some((index, after)) = change {
            if self.is_thicket(index) {
                core.clone_from(&after.core);
            }
            match self.plants[index].to_nim() {
                Some(before) => nim ^= before,
                None => debt = self.debt_without(arithmetic, index, &debt)?,
            }
            match after.rest.to_nim() {
                Some(after) => nim ^= after,
                None if nim == 0 => {
                    return Ok(Balance { held: Remains { core, rest: after.rest.clone() }, debt });
                }
                None => {
                    let after = arithmetic.game(&after.rest)?;
                    debt = arithmetic.engine.sub(&debt, &after)?;
                }
            }
        }
        // A large nimber is costly to add, and cheap to compare with.
        Ok(Balance { held: Remains { core, rest: Load::nimber(nim) }, debt })
    }

    fn debt(&mut self, arithmetic: &mut Arithmetic<'_>) -> Result<Game, BudgetError> {
        if let Some(debt) = &self.debt {
            return Ok(debt.clone());
        }
        let mut sum = self.beside.clone();
        for plant in self.plants.iter().filter(|plant| plant.to_nim().is_none()) {
            let value = arithmetic.game(plant)?;
            sum = arithmetic.engine.add(&sum, &value)?;
        }
        Ok(self.debt.insert(arithmetic.engine.neg(&sum)?).clone())
    }

    fn debt_without(
        &mut self,
        arithmetic: &mut Arithmetic<'_>,
        index: usize,
        debt: &Game,
    ) -> Result<Game, BudgetError> {
        if let Some((_, known)) = self.last_debt.as_ref().filter(|(last, _)| *last == index) {
            return Ok(known.clone());
        }
        let value = arithmetic.game(&self.plants[index])?;
        let rest = arithmetic.engine.add(debt, &value)?;
        self.last_debt = Some((index, rest.clone()));
        Ok(rest)
    }
}

/// A flower weighs one for its owner, however long its stem and whatever else it carries.
fn weight(arithmetic: &mut Arithmetic<'_>, plant: &Load) -> Result<Game, BudgetError> {
    if let Some(owner) = plant.flower_of() {
        return Ok(Game::from(owner.signed(1)));
    }
    let value = arithmetic.game(plant)?;
    Ok(arithmetic.engine.atomic_weight(&value)?.expect("a jungle is all-small"))
}
