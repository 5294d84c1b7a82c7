use super::*;
use crate::engine::random::Random;
use crate::gomoku::{Board, Game, Rule, Size};

/// The value, and every vacant point's score.
fn answers(network: &mut Network, position: &mut Position) -> (i32, Vec<Candidate>) {
    let mut moves: Vec<_> =
        position.vacant_points().map(|point| Candidate { point, score: 0 }).collect();
    let value = network.value(position);
    network.rank(position, &mut moves);
    (value, moves)
}

fn afresh(simd: Simd, game: &Game) -> (i32, Vec<Candidate>) {
    let mut position = Position::new(game);
    answers(&mut Network::on(simd, &position), &mut position)
}

#[test]
fn every_instruction_set_follows_a_game_to_the_portable_numbers() {
    let mut random = Random::new(1, b"networks");
    for simd in Simd::available() {
        for side in 5..=26 {
            let mut game = Game::new(Size::new(side).unwrap(), Rule::ALL[side % 5]);
            let mut position = Position::new(&game);
            let mut network = Network::on(simd, &position);
            for _ in 0..200 {
                let reach = [side, side.min(8)][random.below(2)];
                let point =
                    Point::new(side - 1 - random.below(reach), random.below(reach)).unwrap();
                if random.below(3) == 0 && game.undo().is_some() {
                    position.undo();
                } else if game.replay(point).is_ok() {
                    position.play(point);
                }
                if random.below(3) == 0 {
                    let expected = afresh(Simd::PORTABLE, &game);
                    assert_eq!(answers(&mut network, &mut position), expected, "{simd} {game:?}");
                }
            }
        }
    }
}

#[test]
fn a_mirrored_position_with_the_colours_swapped_is_worth_the_same() {
    let mut random = Random::new(2, b"networks");
    let mut values = Vec::new();
    for _ in 0..100 {
        let game = random.scatter(Size::STANDARD, Rule::Freestyle);
        let mut board = Board::new(Size::STANDARD);
        for (point, stone) in game.board().stones() {
            board.place(Point::new(14 - point.row(), point.column()).unwrap(), !stone).unwrap();
        }
        let twin = Game::from_board(&board, !game.to_move(), Rule::Freestyle);
        values.push(afresh(Simd::best(), &game).0);
        assert_eq!(values.last(), Some(&afresh(Simd::best(), &twin).0), "{game:?}");
    }
    assert!(values.iter().any(|&value| value > 100) && values.iter().any(|&value| value < 0));
}
