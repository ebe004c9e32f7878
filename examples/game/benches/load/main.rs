//! Many players over loopback, on Linux: `cargo bench -p mudverb-game --bench load`.
//!
//! It measures the real program beside a bare server, each in a process of its own. An argument picks the
//! rows whose title holds it, as in `-- "web, 100 players"`.

mod bare;
mod players;
#[path = "../../tests/common/program.rs"]
mod program;

use std::process::Command;
use std::time::{Duration, Instant};
use std::{env, fs};

use anyhow::{Context, Result};
use players::Player;
use program::{Program, game};
use tokio::task::JoinSet;
use tokio::time::timeout;

const TIME_LIMIT: Duration = Duration::from_secs(120);

#[derive(Clone, Copy)]
enum Via {
    Telnet,
    Web,
}

impl Via {
    const ALL: [Self; 2] = [Self::Telnet, Self::Web];

    fn name(self) -> &'static str {
        match self {
            Self::Telnet => "telnet",
            Self::Web => "web",
        }
    }

    /// Both servers take it, with an address.
    fn flag(self) -> &'static str {
        match self {
            Self::Telnet => "--listen",
            Self::Web => "--web",
        }
    }
}

#[derive(Clone, Copy)]
struct Case {
    name: &'static str,
    players: usize,
    /// For each player. It is below the limit on floods.
    commands: usize,
    /// One command in this many is a `say`, which every other player hears. The rest are `tell`.
    say_every: usize,
    /// About how many bytes of prose each line has after its number.
    padding: usize,
    rounds: usize,
}

const USUAL: Case = Case {
    name: "short lines",
    players: 100,
    commands: 150,
    say_every: 50,
    padding: 0,
    rounds: 25,
};

const CASES: [Case; 4] = [
    USUAL,
    Case { players: 1000, commands: 50, rounds: 11, ..USUAL },
    Case { name: "long lines", padding: 1000, rounds: 7, ..USUAL },
    Case { name: "long broadcasts", commands: 10, say_every: 1, padding: 1000, rounds: 7, ..USUAL },
];

/// Each with its unit and its decimals.
const COLUMNS: [(&str, usize); 7] = [
    ("CPU µs", 1),
    ("prompts", 2),
    ("commands/s", 0),
    ("p50 ms", 1),
    ("p99 ms", 1),
    ("login µs", 0),
    ("peak MiB", 1),
];

type Figures = [f64; COLUMNS.len()];

#[tokio::main(flavor = "local")]
async fn main() -> Result<()> {
    rlimit::increase_nofile_limit(4096)?;
    if let [_, flag, address] = &Vec::from_iter(env::args())[..]
        && let Some(via) = Via::ALL.into_iter().find(|via| via.flag() == flag)
    {
        return bare::serve(via, address).await;
    }
    let wanted = env::args().skip(1).find(|it| !it.starts_with('-')).unwrap_or_default();
    println!(
        "CPU and prompts are for one command. A login is the CPU to connect and greet one player."
    );
    println!("Each figure is the median of the rounds.\n");
    println!("         {}", COLUMNS.map(|(name, _)| format!("{name:>12}")).concat());
    for (via, case) in Via::ALL.into_iter().flat_map(|via| CASES.map(|case| (via, case))) {
        let title = format!("{}, {} players, {}", via.name(), case.players, case.name);
        if title.contains(&wanted) {
            println!("{title}");
            compare(via, case).await?;
        }
    }
    Ok(())
}

async fn compare(via: Via, case: Case) -> Result<()> {
    let mut rounds = Vec::new();
    for _ in 0..case.rounds {
        let bare = Command::new(env::current_exe()?);
        rounds.push([measure(game(), via, case).await?, measure(bare, via, case).await?]);
    }
    for (which, server) in ["mudverb", "bare"].into_iter().enumerate() {
        let cell = |(column, (_, decimals)): (usize, &(&str, usize))| {
            format!("{:12.decimals$}", median(rounds.iter().map(|round| round[which][column])))
        };
        println!("  {server:7}{}", String::from_iter(COLUMNS.iter().enumerate().map(cell)));
    }
    println!("  ratio  {:12.2}", median(rounds.iter().map(|[ours, bare]| ours[0] / bare[0])));
    Ok(())
}

async fn measure(server: Command, via: Via, case: Case) -> Result<Figures> {
    let server = Program::serve(server, via.flag());
    timeout(TIME_LIMIT, play(server, via, case)).await.context("a reply never came")?
}

async fn play(server: Program, via: Via, case: Case) -> Result<Figures> {
    let (mut players, cpu_at_start) = (Vec::new(), cpu_time(&server)?);
    for number in 0..case.players {
        players.push(Player::connect(via, &server.address, format!("P{number}")).await?);
    }
    let players = all_at_once(players, Player::log_in).await?;
    let login_cpu = cpu_time(&server)? - cpu_at_start;
    let players = all_at_once(players, Player::catch_up).await?;

    let (began, cpu_before) = (Instant::now(), cpu_time(&server)?);
    let players = all_at_once(players, |player| player.play(case)).await?;
    let (took, cpu) = (began.elapsed(), cpu_time(&server)? - cpu_before);

    let commands = (case.players * case.commands) as f64;
    let mut waits: Vec<_> = players.iter().flat_map(|player| &player.waits).collect();
    waits.sort();
    let wait = |percent: usize| waits[waits.len() * percent / 100].as_secs_f64() * 1e3;
    let figures = [
        cpu.as_secs_f64() * 1e6 / commands,
        players.iter().map(|player| player.prompts).sum::<usize>() as f64 / commands,
        commands / took.as_secs_f64(),
        wait(50),
        wait(99),
        login_cpu.as_secs_f64() * 1e6 / case.players as f64,
        peak_kib(&server)? / 1024.0,
    ];
    // Before the players, or it would tell each of them about all who leave.
    drop(server);
    Ok(figures)
}

/// They stay connected until all have finished.
async fn all_at_once<F>(players: Vec<Player>, step: impl Fn(Player) -> F) -> Result<Vec<Player>>
where
    F: Future<Output = Result<Player>> + Send + 'static,
{
    JoinSet::from_iter(players.into_iter().map(step)).join_all().await.into_iter().collect()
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
