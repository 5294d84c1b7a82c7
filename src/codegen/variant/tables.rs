//! Plans the tables of a variant's move generator. Compiled and loaded rules both come from this.

use super::Variant;
use super::moves::{RoleMoves, Way, mask, reach};
use crate::codegen::board::Step;
use crate::codegen::pieces::{Lookups, Mover, in_order};
use crate::codegen::plan::{Bounds, BySquare, Hop, Manner, Plan, Ride, Route, Sliders};
use crate::codegen::{Error, Module};
use crate::variant::{Mask, Role, Roles, Set, Square, spec};
use std::collections::BTreeMap;
use std::rc::Rc;

/// A role's pieces move as one set if it has at most this many steps, and the start has as many of its pieces.
const MOST_STEPS: usize = 5;

pub struct Tables {
    pub lookups: Lookups,
    pub roles: Vec<RoleTables>,
    pub threats: Vec<ThreatTables>,
}

/// The pairs have white's and then black's.
pub struct RoleTables {
    pub attacks: [Plan; 2],
    /// `None` if they are the attacks.
    pub quiets: Option<[Plan; 2]>,
    pub first_moves: Option<Rc<BySquare>>,
    /// `None` if the role has steps, or the variant has no royal piece.
    pub near: Option<Rc<BySquare>>,
    pub steps: [Vec<spec::Step>; 2],
}

pub struct ThreatTables {
    /// Such as `rook-rides-1-0`.
    pub name: String,
    pub threat: spec::Threat,
    pub sources: Rc<BySquare>,
    /// The name of its lookup of paths, and an index into those of the `lookups`.
    pub path: Option<(String, usize)>,
}

/// Routes of which at most one joins any two squares, and whose paths are all of one kind.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
struct Family {
    manner: spec::Manner,
    /// One route of each direction, with no limit and no bounds.
    paths: Vec<Route>,
}

impl Family {
    fn of(route: &Route, is_janggi_cannon: bool) -> Self {
        let Step { right, up } = route.step;
        let turns = [(right, up), (up, right)]
            .into_iter()
            .flat_map(|(a, b)| [(a, b), (-a, b), (a, -b), (-a, -b)]);
        let steps = turns.map(|(right, up)| Step::new(right, up));
        let path = |step: Step, manner: Manner| Route { step, manner, bounds: Bounds::default() };
        let (manner, paths) = match route.manner {
            Manner::Leap => (spec::Manner::Leap, Vec::new()),
            Manner::Lame(_) => {
                (spec::Manner::Clear, steps.map(|step| path(step, Manner::lame(step))).collect())
            }
            Manner::Ride(Ride { hop, .. }) => {
                let manner = match hop {
                    None => spec::Manner::Clear,
                    Some(Hop::Cannon) if is_janggi_cannon => spec::Manner::JanggiCannon,
                    Some(Hop::Cannon) => spec::Manner::Cannon,
                    Some(_) => spec::Manner::Grasshopper,
                };
                (manner, steps.map(|step| path(step, Manner::Ride(Ride::SLIDE))).collect())
            }
        };
        Self { manner, paths: in_order(paths) }
    }

    /// Such as `ride-1-0`.
    fn shape(&self) -> String {
        let Some(Route { step, manner, .. }) = self.paths.first() else { return "leap".into() };
        let kind = if matches!(manner, Manner::Lame(_)) { "lame" } else { "ride" };
        format!("{kind}-{}-{}", step.right.abs(), step.up.abs())
    }
}

impl RoleMoves {
    fn mover(&self, remark: &str) -> Mover {
        let summary = if self.betza.is_empty() {
            "It cannot move.".into()
        } else {
            format!("It moves as `{}`{remark}.", self.betza)
        };
        Mover { name: self.name.clone(), summary, has_colours: true, takes_cannons: false }
    }
}

/// The lookups of the pieces alone, for an export.
pub fn pieces(variant: &Variant, with_attackers: bool) -> Result<Module, Error> {
    let mut lookups = Lookups::new(&variant.board, Sliders::Packed)?;
    for (index, moves) in variant.moves.iter().enumerate() {
        let mut mover = moves.mover(", with the variant's zones");
        if moves.ways.iter().flatten().any(|way| way.is_first) {
            mover.summary += "\nIts first moves, and captures en passant, are left out.";
        }
        mover.takes_cannons = variant.spec.janggi_cannon == Some(Role(index as u8));
        let [captures, quiets] = [true, false].map(|captures| {
            moves.routes(|way| !way.is_first && if captures { way.captures } else { way.is_quiet })
        });
        lookups.add_attacks(&mover, &captures)?;
        if quiets != captures {
            lookups.add_moves(&mover, &quiets)?;
        }
        if with_attackers {
            lookups.add_attackers(&mover, &captures)?;
        }
    }
    lookups.module()
}

impl Tables {
    pub fn new(variant: &Variant, sliders: Sliders) -> Result<Self, Error> {
        let mut tables = Self {
            lookups: Lookups::new(&variant.board, sliders)?,
            roles: Vec::new(),
            threats: Vec::new(),
        };
        let around_the_king = around_the_king(variant);
        for role in (0..variant.roles.len() as u8).map(Role) {
            tables.add_role(variant, role, around_the_king.as_ref())?;
        }
        tables.add_threats(variant)?;
        Ok(tables)
    }

    fn add_role(
        &mut self,
        variant: &Variant,
        role: Role,
        around_the_king: Option<&[Vec<Mask>; 2]>,
    ) -> Result<(), Error> {
        let (board, moves, role_spec) =
            (&variant.board, &variant.moves[role.index()], &variant.roles[role.index()]);
        let (mover, captures) =
            (moves.mover(", with what the variant's keys add"), moves.routes(|way| way.captures));
        let both = |plans: Vec<Plan>| [plans[0].clone(), plans[plans.len() - 1].clone()];
        let attacks = both(self.lookups.add_attacks(&mover, &captures)?);
        let quiets = role_spec
            .is_divergent
            .then(|| self.lookups.add_moves(&mover, &moves.routes(|way| way.is_quiet)));
        let quiets = quiets.transpose()?.map(both);

        let first_moves =
            (role_spec.has_first_moves && Some(role) != variant.spec.pawn).then(|| {
                let [first, other] = [true, false].map(|is_first| {
                    moves
                        .routes(|way| way.is_quiet && way.is_first == is_first)
                        .map(|routes| reach(board, &routes))
                });
                let about =
                    format!("The squares that the {} reaches only by a first move", moves.name);
                self.add_table(&mover, "first-moves", &about, &|side, square| {
                    first[side][square] & !other[side][square]
                })
            });
        let steps = steps(variant, role);
        let near = around_the_king.filter(|_| steps.iter().any(Vec::is_empty)).map(|around| {
            let reach = captures.each_ref().map(|routes| reach(board, routes));
            let about = format!(
                "The squares from which the {} might attack a king here, or where it can go",
                moves.name
            );
            self.add_table(&mover, "near", &about, &|side, king| {
                mask(
                    board
                        .squares()
                        .filter(|&from| !(reach[side][from] & around[1 - side][king]).is_empty()),
                )
            })
        });
        self.roles.push(RoleTables {
            attacks,
            quiets,
            first_moves: first_moves.transpose()?,
            near: near.transpose()?,
            steps,
        });
        Ok(())
    }

    fn add_table(
        &mut self,
        mover: &Mover,
        kind: &str,
        about: &str,
        set: &dyn Fn(usize, usize) -> Mask,
    ) -> Result<Rc<BySquare>, Error> {
        self.lookups.add_table(mover, kind, about, &|side, square| {
            set(side, square).squares().map(Square::index).collect()
        })
    }

    /// Parts each role's captures into families, and gathers the roles that have the same part.
    fn add_threats(&mut self, variant: &Variant) -> Result<(), Error> {
        let mut parts: Vec<(Family, [Vec<Route>; 2], Roles)> = Vec::new();
        for (role, moves) in (0..).map(Role).zip(&variant.moves) {
            let mut families: BTreeMap<Family, [Vec<Route>; 2]> = BTreeMap::new();
            for (side, routes) in moves.routes(|way| way.captures).into_iter().enumerate() {
                for route in routes {
                    families
                        .entry(Family::of(&route, Some(role) == variant.spec.janggi_cannon))
                        .or_default()[side]
                        .push(route);
                }
            }
            for (family, routes) in families {
                match parts.iter_mut().find(|part| part.0 == family && part.1 == routes) {
                    Some(part) => part.2 = part.2.iter().chain([role]).collect(),
                    None => parts.push((family, routes, Roles::of(&[role]))),
                }
            }
        }
        if let Some(king) =
            variant.spec.king.filter(|_| variant.spec.flying_general || variant.spec.bikjang)
        {
            let rook = Route {
                step: Step::new(1, 0),
                manner: Manner::Ride(Ride::SLIDE),
                bounds: Bounds::default(),
            };
            let family = Family { manner: spec::Manner::Facing, ..Family::of(&rook, false) };
            parts.push((family.clone(), [family.paths.clone(), family.paths], Roles::of(&[king])));
        }
        parts.into_iter().try_for_each(|(family, routes, roles)| {
            self.add_threat(variant, &family, &routes, roles)
        })
    }

    fn add_threat(
        &mut self,
        variant: &Variant,
        family: &Family,
        routes: &[Vec<Route>; 2],
        roles: Roles,
    ) -> Result<(), Error> {
        let names =
            Vec::from_iter(roles.iter().map(|role| variant.moves[role.index()].name.as_str()));
        let manner = if matches!(family.manner, spec::Manner::Leap | spec::Manner::Clear) {
            String::new()
        } else {
            format!("{:?}-", family.manner)
        };
        let name = format!("{}-{}{}", names[0], manner.to_lowercase(), family.shape());
        let summary = format!("It is a threat of the {}.", names.join(" and the "));
        let mover = Mover { name: name.clone(), summary, has_colours: true, takes_cannons: false };
        let reach = routes.each_ref().map(|routes| reach(&variant.board, routes));
        let sources = self.add_table(
            &mover,
            "sources",
            "The squares from which an attack might reach this one",
            &|side, target| {
                mask(
                    variant
                        .board
                        .squares()
                        .filter(|&from| reach[side][from].has(Square(target as u8))),
                )
            },
        )?;
        let mut path = None;
        if !family.paths.is_empty() {
            let summary = "It is one kind of path.".into();
            let mover =
                Mover { name: family.shape(), summary, has_colours: false, takes_cannons: false };
            let known = self
                .threats
                .iter()
                .find_map(|threat| threat.path.clone().filter(|path| path.0 == mover.name));
            path = match known {
                None => self
                    .lookups
                    .add_path(&mover, std::slice::from_ref(&family.paths))?
                    .map(|index| (mover.name, index)),
                known => known,
            };
        }
        self.threats.push(ThreatTables {
            name,
            threat: spec::Threat { manner: family.manner, roles },
            sources,
            path,
        });
        Ok(())
    }
}

/// For each colour and square, that square and all that a royal piece might go to from it.
fn around_the_king(variant: &Variant) -> Option<[Vec<Mask>; 2]> {
    let is_pseudo_royal = variant.spec.extinction.as_ref().is_some_and(|rule| rule.is_pseudo_royal);
    let royals = match variant.spec.only_royal {
        Some(role) => &variant.moves[role.index()..][..1],
        None if is_pseudo_royal => &variant.moves[..],
        None => return None,
    };
    Some([0, 1].map(|side| {
        let routes = Vec::from_iter(
            royals.iter().flat_map(|moves| &moves.ways[side]).map(|way| way.route.clone()),
        );
        (0..)
            .zip(reach(&variant.board, &routes))
            .map(|(square, reach)| reach | mask([square]))
            .collect()
    }))
}

/// A role's moves as shifts of the set of its pieces, where that is faster than taking them one at a time.
fn steps(variant: &Variant, role: Role) -> [Vec<spec::Step>; 2] {
    let (board, start) = (&variant.board, variant.start_pieces());
    [0, 1].map(|side| {
        let ways = &variant.moves[role.index()].ways[side];
        let own = start
            .iter()
            .filter(|(_, piece)| piece.role() == role && piece.color() as usize == side);
        let is_step = |(index, way): (usize, &Way)| {
            !matches!(way.route.manner, Manner::Ride(_))
                && ways[..index].iter().all(|earlier| earlier.route.step != way.route.step)
        };
        if ways.len() > MOST_STEPS.min(own.count()) || !ways.iter().enumerate().all(is_step) {
            return Vec::new();
        }
        let step = |Way { route, is_quiet, captures, .. }: &Way| spec::Step {
            offset: board.offset(route.step) as i32,
            legs: [0, 1]
                .map(|leg| route.leg_steps().get(leg).map_or(0, |&leg| board.offset(leg) as i32)),
            from: mask(board.squares().filter(|&square| !route.targets(board, square).is_empty())),
            is_quiet: *is_quiet,
            captures: *captures,
        };
        ways.iter().map(step).collect()
    })
}
