//! Many players over loopback, on Linux: `cargo bench -p mudverb-game --bench load`.
//!
//! It measures the real program beside a bare line server, each in a process of its own.

mod bare;
mod players;
#[path = "../../tests/common/program.rs"]
mod program;

use std::process::Command;
use std::time::{Duration, Instant};
use std::{env, fs};

use anyhow::{Context, Result};
use players::{COMMANDS_EACH, Player};
use program::{Program, game};
use tokio::task::JoinSet;
use tokio::time::timeout;

const ROUNDS: usize = 5;
const TIME_LIMIT: Duration = Duration::from_secs(120);

/// Each with its unit and its decimals.
const COLUMNS: [(&str, usize); 6] = [
    ("CPU µs", 1),
    ("writes", 2),
    ("commands/s", 0),
    ("p50 ms", 1),
    ("p99 ms", 1),
    ("peak MiB", 1),
];

type Figures = [f64; COLUMNS.len()];

#[tokio::main(flavor = "local")]
async fn main() -> Result<()> {
    rlimit::increase_nofile_limit(4096)?;
    if let [_, flag, address] = &Vec::from_iter(env::args())[..]
        && flag == "--listen"
    {
        return Ok(bare::serve(address).await?);
    }
    println!("CPU and writes are for one command. Each figure is the median of {ROUNDS} rounds.\n");
    println!("players  server {}", COLUMNS.map(|(name, _)| format!("{name:>12}")).concat());
    for players in [100, 1000] {
        let mut rounds = Vec::new();
        for _ in 0..ROUNDS {
            let bare = Command::new(env::current_exe()?);
            rounds.push([measure(game(), players).await?, measure(bare, players).await?]);
        }
        for (which, server) in ["mudverb", "bare"].into_iter().enumerate() {
            let cell = |(column, (_, decimals)): (usize, &(&str, usize))| {
                format!("{:12.decimals$}", median(rounds.iter().map(|round| round[which][column])))
            };
            println!(
                "{players:7}  {server:7}{}",
                String::from_iter(COLUMNS.iter().enumerate().map(cell))
            );
        }
        let ratio = median(rounds.iter().map(|[ours, bare]| ours[0] / bare[0]));
        println!("{players:7}  ratio  {ratio:12.2}");
    }
    Ok(())
}

async fn measure(server: Command, players: usize) -> Result<Figures> {
    timeout(TIME_LIMIT, play(Program::serve(server), players))
        .await
        .context("a reply never came")?
}

async fn play(server: Program, count: usize) -> Result<Figures> {
    let mut players = Vec::new();
    for number in 0..count {
        players.push(Player::join(&server.address, format!("P{number}")).await?);
    }
    for player in &mut players {
        player.catch_up().await?;
    }

    let (began, cpu_before) = (Instant::now(), cpu_time(&server)?);
    let games = JoinSet::from_iter(players.into_iter().map(Player::play));
    // They stay connected until all have finished.
    let players = games.join_all().await.into_iter().collect::<Result<Vec<_>>>()?;
    let (took, cpu) = (began.elapsed(), cpu_time(&server)? - cpu_before);

    let commands = (count * COMMANDS_EACH) as f64;
    let mut waits: Vec<_> = players.iter().flat_map(|player| &player.waits).collect();
    waits.sort();
    let wait = |percent: usize| waits[waits.len() * percent / 100].as_secs_f64() * 1e3;
    Ok([
        cpu.as_secs_f64() * 1e6 / commands,
        players.iter().map(|player| player.prompts).sum::<usize>() as f64 / commands,
        commands / took.as_secs_f64(),
        wait(50),
        wait(99),
        peak_kib(&server)? / 1024.0,
    ])
}

fn median(figures: impl Iterator<Item = f64>) -> f64 {
    let mut figures = Vec::from_iter(figures);
    figures.sort_by(f64::total_cmp);
    figures[figures.len() / 2]
}

/// Of all its threads, in the kernel and out of it.
fn cpu_time(server: &Program) -> Result<Duration> {
    let mut nanoseconds = 0;
    for thread in fs::read_dir(format!("/proc/{}/task", server.process.id()))? {
        let figures = fs::read_to_string(thread?.path().join("schedstat"))?;
        nanoseconds += figures.split(' ').next().unwrap_or_default().parse::<u64>()?;
    }
    Ok(Duration::from_nanos(nanoseconds))
}

fn peak_kib(server: &Program) -> Result<f64> {
    let status = fs::read_to_string(format!("/proc/{}/status", server.process.id()))?;
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:")).context("no VmHWM")?;
    Ok(peak.trim().trim_end_matches(" kB").parse()?)
}
