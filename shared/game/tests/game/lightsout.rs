use gamemaster_game::lightsout::Lights;
use gamemaster_game::{Cell, Event, Kind, Position, Seat};

use crate::{deal, play_all, start};

fn lights(size: usize, is_lit: impl Fn(usize) -> bool) -> Lights {
    let row = |row| (0..size).map(|col| if is_lit(row * size + col) { '1' } else { '0' }).collect();
    (0..size).map(row).collect::<Vec<String>>().join(",").parse().unwrap()
}

#[test]
fn a_press_flips_a_light_and_its_neighbours_without_wrapping() {
    let mut board = lights(4, |_| false);
    board.press("b2".parse().unwrap());
    assert_eq!(board.rows(), ["0100", "1110", "0100", "0000"]);
    board.press("d3".parse().unwrap());
    assert_eq!(board.rows(), ["0100", "1111", "0111", "0001"]);
}

/// OEIS A075464.
#[test]
fn the_all_lit_boards_take_the_published_number_of_presses() {
    let presses = |size| lights(size, |_| true).shortest_solution().unwrap().len();
    assert_eq!((3..=10).map(presses).collect::<Vec<_>>(), [5, 4, 15, 28, 33, 40, 25, 44]);
}

#[test]
fn a_lone_light_is_solvable_in_five_places() {
    let solvable =
        (0..25).filter(|&lit| lights(5, |index| index == lit).shortest_solution().is_some());
    let cells: Vec<String> =
        solvable.map(|index| Cell::at_index(index as u8, 5).to_string()).collect();
    assert_eq!(cells, ["b2", "d2", "c3", "b4", "d4"]);
}

#[test]
fn every_deal_is_lit_and_can_be_won() {
    for (size, seed) in (3..=10).flat_map(|size| (0..40).map(move |seed| (size, seed))) {
        let mut game = deal(Kind::LightsOut, &format!("size={size}&seed={seed}"));
        let Position::LightsOut(puzzle) = game.view(None).position else { panic!() };
        assert_eq!((puzzle.lights.size(), puzzle.lights.is_dark()), (size, false));
        for cell in puzzle.lights.shortest_solution().unwrap() {
            game.play(Seat::FIRST, cell.into(), 0).unwrap();
        }
        assert_eq!(game.log().last().unwrap().event, Event::Won(vec![Seat::FIRST]));
    }
}

#[test]
fn a_fixed_pattern_is_read_as_people_write_it() {
    for typed in [
        "010,111,010",
        "010 111 010",
        "０１０、１１１、０１０",
        "0 1 0\r\n1 1 1\r\n0 1 0\r\n",
        "010/111/010,",
    ] {
        let mut game = deal(Kind::LightsOut, &format!("board={typed}"));
        play_all(&mut game, "b2");
        assert!(game.is_over(), "{typed:?}");
    }
}

#[test]
fn a_pattern_that_is_no_puzzle_is_refused() {
    for (query, cause) in [
        ("board=000,000,000", "already dark"),
        ("board=10000,00000,00000,00000,00000", "unsolvable"),
        ("board=010,11,010", "row 2"),
        ("board=010,121,010", "row 2"),
        ("board=01,11", "3 to 10 rows"),
        ("board=010,111,010&size=5", "not the size given"),
    ] {
        let error = start(Kind::LightsOut, query).unwrap_err().to_string();
        assert!(error.contains(cause), "{query}: {error}");
    }
}
