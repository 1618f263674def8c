//! Whole runs of the program, by CPU time and peak memory.

use std::io::{BufRead as _, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context as _, Result, ensure};
use wait4::Wait4 as _;

use crate::{METAPIXEL, golly_pattern, median};

const GLIDERY: &str = env!("CARGO_BIN_EXE_glidery");
const REPEATS: usize = 5;

struct Run {
    seconds: f64,
    megabytes: u64,
    /// The last number that it printed, which is the final population.
    population: String,
}

fn measure(program: &str, options: &str, pattern: &Path) -> Result<Run> {
    let mut command = Command::new(program);
    command.args(options.split(' ')).arg(pattern).stdout(Stdio::piped()).stderr(Stdio::null());
    let mut child = command.spawn()?;
    let lines = BufReader::new(child.stdout.take().context("no output")?).lines().map_while(Result::ok);
    let last = lines.filter(|line| line.starts_with(|c: char| c.is_ascii_digit())).last().unwrap_or_default();
    let used = child.wait4()?;
    ensure!(used.status.success(), "{program} {options} failed");
    let population = last.split_once(": ").or(last.split_once(',')).map_or("", |(_, rest)| rest).replace(',', "");
    let seconds = (used.rusage.utime + used.rusage.stime).as_secs_f64();
    Ok(Run { seconds, megabytes: used.rusage.maxrss >> 20, population })
}

fn run(pattern: &Path, generations: u64, every: u64, more: &str) -> Result<Run> {
    measure(GLIDERY, format!("run -g {generations} --every {every} {more}").trim_end(), pattern)
}

/// Half full, from seed 1.
fn soup(folder: &Path, recipe: &str) -> Result<PathBuf> {
    let path = folder.join("soup.rle");
    measure(GLIDERY, &format!("soup {recipe} --density 0.5 --seed 1 -o"), &path).map(|_| path)
}

enum Source {
    Soup(&'static str),
    Golly(&'static str),
}

/// A name, the pattern, the generations, whether each one is reported, and Golly's best algorithm for it.
const WORKLOADS: [(&str, Source, u64, bool, &str); 11] = [
    ("soup", Source::Soup("2048x2048"), 4096, false, "QuickLife"),
    ("torus", Source::Soup("1024x1024 --rule B3/S23:T1024,1024"), 1024, false, "QuickLife"),
    ("lidka", Source::Golly("Life/Methuselahs/lidka-predecessor.rle"), 1 << 20, false, "HashLife"),
    ("breeder", Source::Golly("Life/Breeders/breeder.lif"), 8192, true, "HashLife"),
    ("turing", Source::Golly("Life/Signal-Circuitry/Turing-Machine-3-state.rle"), 1 << 30, false, "HashLife"),
    ("metapixel", Source::Golly(METAPIXEL), 1 << 20, false, "HashLife"),
    ("primes", Source::Golly("Life/Miscellaneous/twinprimes.rle"), 1 << 18, false, "HashLife"),
    ("chaos", Source::Soup("512x512"), 1 << 20, false, "HashLife"),
    ("day-and-night", Source::Soup("1024x1024 --rule B3678/S34678"), 8192, false, "QuickLife"),
    ("load", Source::Soup("8192x8192"), 0, false, "QuickLife"),
    ("isotropic", Source::Soup("1024x1024 --rule B2n3/S23-q"), 4096, false, "QuickLife"),
];

pub(crate) fn race() -> Result<()> {
    let folder = tempfile::tempdir()?;
    println!("| Workload | Glidery | Golly | Times faster |\n|---|--:|--:|--:|");
    for (name, source, generations, reports_each, algorithm) in WORKLOADS {
        let pattern = match source {
            Source::Soup(recipe) => Some(soup(folder.path(), recipe)?),
            Source::Golly(name) => golly_pattern(name),
        };
        let Some(pattern) = pattern else { continue };
        let every = if reports_each { 1 } else { generations.max(1) };
        let (mut ours, mut theirs) = (Vec::new(), Vec::new());
        for _ in 0..REPEATS {
            ours.push(run(&pattern, generations, every, "")?);
            theirs.extend(
                measure("bgolly", &format!("-a {algorithm} -M 2048 -m {generations} -i {every}"), &pattern).ok(),
            );
        }
        ensure!(theirs.iter().all(|run| run.population == ours[0].population), "{name}: the populations differ");
        let ratio = median(theirs.iter().zip(&ours).map(|(theirs, ours)| theirs.seconds / ours.seconds).collect());
        println!("| {name} | {} | {} | {ratio:.1} |", summary(&ours), summary(&theirs));
    }
    Ok(())
}

fn summary(runs: &[Run]) -> String {
    let Some(megabytes) = runs.iter().map(|run| run.megabytes).max() else { return "not installed".to_owned() };
    format!("{:.3} s, {megabytes} MB", median(runs.iter().map(|run| run.seconds).collect()))
}

pub(crate) fn scaling() -> Result<()> {
    let folder = tempfile::tempdir()?;
    for side in [1024, 3238, 10_240] {
        let pattern = soup(folder.path(), &format!("{side}x{side}"))?;
        let runs: Vec<Run> = (0..3).map(|_| run(&pattern, 1024, 1024, "")).collect::<Result<_>>()?;
        println!("a soup of {side}x{side}, 1,024 generations: {}", summary(&runs));
    }
    Ok(())
}

pub(crate) fn memory() -> Result<()> {
    let folder = tempfile::tempdir()?;
    let report = |what: &str, pattern: &Path, generations: u64, more: &str| -> Result<()> {
        let run = run(pattern, generations, generations, more)?;
        println!(
            "{what}, {generations} generations {more}: population {}, {}",
            run.population.clone(),
            summary(&[run])
        );
        Ok(())
    };
    if let Some(metapixel) = golly_pattern(METAPIXEL) {
        report("metapixel galaxy", &metapixel, 1 << 20, "--memory 64")?;
    }
    let large = soup(folder.path(), "2048x2048")?;
    report("2048x2048 soup", &large, 4096, "--engine tiles")?;
    report("2048x2048 soup", &large, 4096, "--engine hashlife --memory 32")?;
    // A rule that never settles shows whether memory creeps.
    let restless = soup(folder.path(), "256x256 --rule B34/S34:T256,256")?;
    [10_000, 1_000_000].into_iter().try_for_each(|generations| report("restless torus", &restless, generations, ""))
}
