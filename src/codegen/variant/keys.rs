//! Every key of a description, and what it sets. They take effect in the order that Fairy-Stockfish gives them.

use super::description::{Description, PieceEntry, Region, Slot};
use super::ini::{Entry, Fault, nearest};
use super::settings::{
    self, Parsed, file, number, one_slot, pairs, rank, region, slots, truth, value, word,
};
use crate::codegen::pieces::betza;

/// Keys for an engine or a screen, which do not change the rules.
const PASSED_OVER: [&str; 5] =
    ["pieceValueMg", "pieceValueEg", "pieceToCharTable", "variantTemplate", "pocketSize"];

/// Fairy-Stockfish's keys for rules that this crate does not have.
const UNSUPPORTED: &str = "twoBoards sittuyinPromotion piecePromotionOnCapture pieceDemotion blastImmuneTypes
    mutuallyImmuneTypes petrifyOnCaptureTypes petrifyBlastPieces castlingDroppedPiece oppositeCastling mustDrop
    mustDropType enclosingDropStart sittuyinRookDrop dropOppositeColoredBishop dropPromoted gating wallingRule
    wallingRegion wallingRegionWhite wallingRegionBlack wallOrMove seirawanGating cambodianMoves makpongRule
    flipEnclosedPieces stalematePieceCount shatarMateRule dupleCheck flagPieceBlockedWin connectRegion1White
    connectRegion2White connectRegion1Black connectRegion2Black connectNxN collinearN adjudicateFullBoard
    castlingWins freeDrops";

/// The longest description of a piece's moves.
const MOST_BETZA: usize = 100;

/// One variant's entries. It remembers each key that is asked for, and the first fault.
struct Keys<'a> {
    entries: &'a [Entry<'a>],
    known: Vec<String>,
    fault: Option<Fault>,
}

impl Keys<'_> {
    /// The value of a key. If it is given several times, the last counts.
    fn get<T>(&mut self, key: &str, parse: impl Fn(&str) -> Parsed<T>) -> Option<T> {
        self.known.push(key.into());
        let Entry { line, value, .. } = *self.entries.iter().rfind(|entry| entry.key == key)?;
        parse(value).map_err(|fault| self.refuse(line, format!("{key} {fault}"))).ok()
    }

    fn refuse(&mut self, line: usize, text: String) {
        if self.fault.as_ref().is_none_or(|first| line < first.line) {
            self.fault = Some(Fault::new(line, text));
        }
    }

    fn set<T>(&mut self, key: &str, target: &mut T, parse: impl Fn(&str) -> Parsed<T>) {
        if let Some(value) = self.get(key, parse) {
            *target = value;
        }
    }

    fn flag(&mut self, key: &str, target: &mut bool) {
        self.set(key, target, truth);
    }

    /// A key for both sides, which its forms ending in `White` and `Black` overrule.
    fn sided<T>(&mut self, key: &str, targets: &mut [T; 2], parse: impl Fn(&str) -> Parsed<T>) {
        for (target, side) in targets.iter_mut().zip(["White", "Black"]) {
            self.set(key, target, &parse);
            self.set(&format!("{key}{side}"), target, &parse);
        }
    }
}

/// Applies one variant's entries to its parent's description.
pub fn apply(
    description: &mut Description,
    line: usize,
    entries: &[Entry<'_>],
) -> Result<(), Fault> {
    let keys = &mut Keys { entries, known: PASSED_OVER.map(String::from).into(), fault: None };
    description.line = line;
    description.start_line =
        entries.iter().rfind(|entry| entry.key == "startFen").map_or(line, |entry| entry.line);
    keys.set("maxFile", &mut description.width, |text| Ok(file(text)? + 1));
    keys.set("maxRank", &mut description.height, |text| Ok(rank(text)? + 1));
    keys.set("startFen", &mut description.start_fen, |text| Ok(text.into()));
    for group in [
        pieces,
        older_spellings,
        pawns,
        promotion,
        castling,
        drops,
        special_moves,
        goals,
        long_games,
    ] {
        group(keys, description);
    }
    if let Some(Entry { line, key, .. }) =
        entries.iter().find(|entry| !keys.known.iter().any(|known| known == entry.key))
    {
        let text = match UNSUPPORTED.split_whitespace().any(|other| other == *key) {
            true => format!("{key} is a rule of Fairy-Stockfish that rookfive does not have"),
            false => {
                let known =
                    keys.known.iter().map(String::as_str).chain(UNSUPPORTED.split_whitespace());
                format!("{} is no key{}", key.escape_debug(), nearest(key, known))
            }
        };
        keys.refuse(*line, text);
    }
    keys.fault.take().map_or(Ok(()), Err)
}

/// A piece's letter, and for a custom piece or a king its moves after a colon. `None` removes the piece.
fn piece(text: &str, slot: Slot) -> Parsed<Option<PieceEntry>> {
    let (letter, given) =
        text.split_once(':').map_or((text, None), |(letter, betza)| (letter, Some(betza.trim())));
    let betza = match (given, slot.betza()) {
        _ if text == "-" => return Ok(None),
        (None, Some(betza)) => betza,
        (None, None) => return Err("needs a letter, a colon and the moves, such as n:NC".into()),
        (Some(_), Some(_)) if slot != Slot::KING => {
            return Err("takes only a letter; a customPiece can have other moves".into());
        }
        (Some(betza), _) if betza.len() > MOST_BETZA => {
            return Err(format!("has over {MOST_BETZA} letters"));
        }
        (Some(betza), _) => {
            betza::in_a_game(betza).map(|_| betza).map_err(|error| format!("has the {error}"))?
        }
    };
    Ok(Some(PieceEntry {
        letter: settings::letter(letter)?,
        synonym: None,
        betza: betza.into(),
        moves_as: slot,
    }))
}

fn pieces(keys: &mut Keys<'_>, d: &mut Description) {
    for slot in Slot::all() {
        let key = slot.key();
        match keys.get(&key, |text| piece(text, slot)) {
            Some(Some(entry)) => {
                // A new piece takes the place of any that had its letter.
                let rival = d.pieces.iter().find(|(_, other)| other.letter == entry.letter);
                rival.map(|(&other, _)| other).into_iter().for_each(|other| d.remove(other));
                if entry.betza.contains('e') {
                    d.en_passant.iter_mut().for_each(|takers| takers.push(slot));
                }
                d.pieces.insert(slot, entry);
            }
            Some(None) => d.remove(slot),
            None => {}
        }
        let name = key[..1].to_ascii_uppercase() + &key[1..];
        for (side, color) in ["White", "Black"].into_iter().enumerate() {
            if let Some(region) = keys.get(&format!("mobilityRegion{color}{name}"), region) {
                d.mobility.entry(slot).or_default()[side] = region;
            }
        }
    }
    let named =
        Vec::from_iter(Slot::all().filter_map(|slot| Some((slot.key(), slot, slot.betza()?))));
    let named =
        Vec::from_iter(named.iter().map(|(key, slot, betza)| (key.as_str(), (*slot, *betza))));
    let has_king = d.pieces.contains_key(&Slot::KING);
    let king_type =
        |text: &str| if has_king { word(text, &named) } else { Err("needs a king".into()) };
    if let (Some((slot, betza)), Some(king)) =
        (keys.get("kingType", king_type), d.pieces.get_mut(&Slot::KING))
    {
        (king.moves_as, king.betza) = (slot, betza.into());
    }
    for (slot, synonym) in keys
        .get("pieceSynonyms", |text| pairs(text, &d.pieces, settings::letter))
        .unwrap_or_default()
    {
        d.pieces.entry(slot).and_modify(|piece| piece.synonym = Some(synonym));
    }
}

fn older_spellings(keys: &mut Keys<'_>, d: &mut Description) {
    let last = d.height - 1;
    let from_each_side = |lowest: usize, highest: usize| {
        let holds = |rank: usize| (lowest..=highest).contains(&rank);
        [Region::ranks(holds), Region::ranks(|rank| rank <= last && holds(last - rank))]
    };
    keys.set("promotionRank", &mut d.promotion_region, |text| {
        Ok(from_each_side(rank(text)?, last))
    });
    let [lowest, highest] = ["doubleStepRankMin", "doubleStepRank"].map(|key| keys.get(key, rank));
    if lowest.or(highest).is_some() {
        d.double_step_region = from_each_side(lowest.unwrap_or(1), highest.unwrap_or(1));
    }
    for (side, color) in ["white", "black"].into_iter().enumerate() {
        keys.set(&format!("{color}Flag"), &mut d.flag_region[side], region);
        keys.set(&format!("{color}DropRegion"), &mut d.drop_region[side], region);
        keys.set("castlingRookPiece", &mut d.castling_rooks[side], |text| slots(text, &d.pieces));
    }
    keys.flag("dropOnTop", &mut d.spec.drops_fall);
}

fn pawns(keys: &mut Keys<'_>, d: &mut Description) {
    let list = |text: &str| slots(text, &d.pieces);
    for target in [&mut d.promoters, &mut d.en_passant, &mut d.clock_pieces].into_iter().flatten() {
        keys.set("pawnTypes", target, list);
    }
    keys.flag("doubleStep", &mut d.double_step);
    keys.sided("doubleStepRegion", &mut d.double_step_region, region);
    keys.sided("tripleStepRegion", &mut d.triple_step_region, region);
    keys.sided("enPassantRegion", &mut d.en_passant_region, region);
    keys.sided("enPassantTypes", &mut d.en_passant, list);
}

fn promotion(keys: &mut Keys<'_>, d: &mut Description) {
    let list = |text: &str| slots(text, &d.pieces);
    keys.sided("promotionRegion", &mut d.promotion_region, region);
    keys.sided("promotionPawnTypes", &mut d.promoters, list);
    keys.sided("promotionPieceTypes", &mut d.promotions, list);
    d.promotion_limits.extend(
        keys.get("promotionLimit", |text| pairs(text, &d.pieces, number::<u8>)).unwrap_or_default(),
    );
    let flips = |text: &str| pairs(text, &d.pieces, |new| one_slot(new, &d.pieces));
    d.flips.extend(keys.get("promotedPieceType", flips).unwrap_or_default());
    keys.flag("mandatoryPawnPromotion", &mut d.spec.must_promote);
    keys.flag("mandatoryPiecePromotion", &mut d.spec.must_flip);
    keys.flag("immobilityIllegal", &mut d.immobility_illegal);
}

fn castling(keys: &mut Keys<'_>, d: &mut Description) {
    keys.flag("castling", &mut d.castling);
    keys.flag("chess960", &mut d.is_960);
    keys.set("castlingRank", &mut d.castling_rank, rank);
    keys.set("castlingKingFile", &mut d.castling_king_file, file);
    for (index, side) in ["Kingside", "Queenside"].into_iter().enumerate() {
        keys.set(&format!("castling{side}File"), &mut d.castling_files[index], file);
        keys.set(&format!("castlingRook{side}File"), &mut d.castling_rook_files[index], file);
    }
    keys.sided("castlingKingPiece", &mut d.castling_king, |text| one_slot(text, &d.pieces));
    keys.sided("castlingRookPieces", &mut d.castling_rooks, |text| slots(text, &d.pieces));
}

fn drops(keys: &mut Keys<'_>, d: &mut Description) {
    keys.flag("pieceDrops", &mut d.spec.drops);
    keys.flag("capturesToHand", &mut d.spec.captures_to_hand);
    keys.flag("dropLoop", &mut d.spec.drop_loop);
    keys.flag("dropChecks", &mut d.spec.drop_checks);
    keys.sided("dropRegion", &mut d.drop_region, region);
    keys.set("dropNoDoubled", &mut d.no_doubled, |text| one_slot(text, &d.pieces));
    keys.set("dropNoDoubledCount", &mut d.no_doubled_count, number);
    keys.flag("firstRankPawnDrops", &mut d.first_rank_pawn_drops);
    keys.flag("promotionZonePawnDrops", &mut d.promotion_zone_pawn_drops);
    keys.flag("shogiPawnDropMateIllegal", &mut d.no_pawn_drop_mate);
    keys.set("enclosingDrop", &mut d.spec.drops_fall, |text| {
        word(text, &[("top", true), ("none", false)])
    });
}

fn special_moves(keys: &mut Keys<'_>, d: &mut Description) {
    keys.flag("flyingGeneral", &mut d.spec.flying_general);
    keys.set("soldierPromotionRank", &mut d.soldier_rank, rank);
    keys.set("diagonalLines", &mut d.diagonal_lines, region);
    keys.flag("bikjangRule", &mut d.spec.bikjang);
    keys.sided("pass", &mut d.spec.pass, truth);
    keys.sided("passOnStalemate", &mut d.spec.pass_on_stalemate, truth);
    keys.flag("checking", &mut d.spec.checking);
    keys.flag("mustCapture", &mut d.spec.must_capture);
    keys.flag("blastOnCapture", &mut d.spec.blast);
}

fn goals(keys: &mut Keys<'_>, d: &mut Description) {
    let list = |text: &str| slots(text, &d.pieces);
    keys.set("checkmateValue", &mut d.spec.checkmate, value);
    keys.set("stalemateValue", &mut d.spec.stalemate, value);
    keys.flag("checkCounting", &mut d.spec.counts_checks);
    keys.set("extinctionValue", &mut d.extinction_value, settings::value_or_none);
    keys.set("extinctionPieceTypes", &mut d.extinction_pieces, list);
    keys.set("extinctionPieceCount", &mut d.extinction_count, number);
    keys.set("extinctionOpponentPieceCount", &mut d.extinction_opponent_count, number);
    keys.flag("extinctionClaim", &mut d.extinction_claim);
    keys.flag("extinctionPseudoRoyal", &mut d.pseudo_royal);
    keys.sided("flagPiece", &mut d.flag_piece, |text| one_slot(text, &d.pieces));
    keys.sided("flagRegion", &mut d.flag_region, region);
    keys.set("flagPieceCount", &mut d.flag_count, number);
    keys.flag("flagMove", &mut d.flag_move);
    keys.flag("flagPieceSafe", &mut d.flag_safe);
    keys.set("connectN", &mut d.connect_length, number);
    keys.set("connectPieceTypes", &mut d.connect_pieces, list);
    keys.set("connectValue", &mut d.connect_value, value);
    for (line, key) in
        d.connect_lines.iter_mut().zip(["connectHorizontal", "connectVertical", "connectDiagonal"])
    {
        keys.flag(key, line);
    }
}

fn long_games(keys: &mut Keys<'_>, d: &mut Description) {
    keys.set(
        "nMoveRule",
        &mut d.spec.move_limit,
        |text| Ok(number::<u16>(text)?.min(u16::MAX / 2)),
    );
    keys.sided("nMoveRuleTypes", &mut d.clock_pieces, |text| slots(text, &d.pieces));
    keys.set("nFoldRule", &mut d.spec.repetitions, number);
    keys.set("nFoldValue", &mut d.spec.repetition, value);
    keys.flag("nFoldValueAbsolute", &mut d.spec.repetition_is_whites);
    keys.flag("perpetualCheckIllegal", &mut d.spec.no_perpetual_check);

    let unjudged = &mut d.spec.unjudged;
    let is_any = |text: &str, rules: &[&str]| {
        word(text, &Vec::from_iter(rules.iter().map(|&rule| (rule, true)).chain([("none", false)])))
    };
    keys.set("chasingRule", &mut unjudged.chasing, |text| is_any(text, &["axf"]));
    keys.set("countingRule", &mut unjudged.counting, |text| {
        is_any(text, &["makruk", "cambodian", "asean"])
    });
    let countings = ["janggi", "unweighted", "whitedrawodds", "blackdrawodds"];
    keys.set("materialCounting", &mut unjudged.material, |text| is_any(text, &countings));
    keys.flag("moveRepetitionIllegal", &mut unjudged.move_repetition);
}
