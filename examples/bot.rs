//! A bot that plays snake through the library: `cargo run --example bot -- 42`.
//!
//! It is greedy: of the moves that do not lose at once, it takes the one that ends nearest the food.

use std::error::Error;

use gridquest::{
    Direction, Game, Seed, Size, Status, View,
    snake::{Mode, Snake},
};

fn main() -> Result<(), Box<dyn Error>> {
    let seed = std::env::args().nth(1).map_or(Ok(Seed(1)), |seed| seed.parse())?;
    let mut snake = Snake::generate(Mode::Arcade, Size::new(16, 24), seed)?;
    // A greedy snake can circle for ever, so it has only so many moves.
    for _ in 0..100_000 {
        let options = Direction::ALL.into_iter().filter_map(|way| Some((try_out(&mut snake, way)?, way)));
        let Some((_, way)) = options.min_by_key(|&(distance, _)| distance) else { break };
        snake.play(way)?;
    }
    println!("{}\n{}", snake.rows().join("\n"), snake.summarize());
    Ok(())
}

/// How far the food is after this move, unless the move is refused or loses.
fn try_out(snake: &mut Snake, way: Direction) -> Option<u32> {
    let food = snake.food()?;
    let moved = snake.play(way).ok()?;
    let distance = (snake.status() != Status::Lost).then(|| snake.head().distance(food));
    snake.undo(moved);
    distance
}
