//! `cargo xtask`: every command installs what it needs and then does its job.

mod bench;
mod checks;
mod page;
mod setup;
mod shell;
mod tools;

use std::process::ExitCode;

use page::Profile;

/// A failure is a sentence for the person at the terminal.
type Result<T = ()> = std::result::Result<T, String>;

const USAGE: &str = "\
Usage:
  cargo xtask serve [--quick] [--port PORT]   serve the page and rebuild it on every change
  cargo xtask build [--quick]                 write dist/index.html
  cargo xtask test [--full]                   run the linters and the tests, Chromium's included
  cargo xtask browsers [NAME]...              run only the main jobs in the oldest chromium, firefox and webkit
  cargo xtask bench [PART]...                 measure the page and the engine beside their peers

  --quick   compile fast instead of optimising, for development
  --full    also run the oldest browsers, and the tests that need outside programs
  --port    the port on 127.0.0.1 (default 8080)
  PART      one of those in docs/benchmarks.md (default: all)";

#[derive(Debug, PartialEq)]
enum Task {
    Serve { profile: Profile, port: u16 },
    Build { profile: Profile },
    Test { is_full: bool },
    Browsers { names: Vec<String> },
    Bench { parts: Vec<String> },
    Help,
}

fn main() -> ExitCode {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    match parse(&arguments).map_err(|cause| format!("{cause}\n\n{USAGE}")).and_then(run) {
        Ok(()) => ExitCode::SUCCESS,
        Err(message) => {
            eprintln!("error: {message}");
            ExitCode::FAILURE
        }
    }
}

fn run(task: Task) -> Result {
    match task {
        Task::Serve { profile, port } => page::serve(&setup::prepare()?, profile, port),
        Task::Build { profile } => page::build(&setup::prepare()?, profile),
        Task::Test { is_full } => checks::run_all(&setup::prepare()?, is_full),
        Task::Browsers { names } => {
            page::build(&setup::prepare()?, Profile::Release)?;
            checks::run_in_other_browsers(&names)
        }
        Task::Bench { parts } => bench::measure(&setup::prepare()?, &parts),
        Task::Help => {
            println!("{USAGE}");
            Ok(())
        }
    }
}

fn parse(arguments: &[String]) -> Result<Task> {
    if arguments.iter().any(|argument| argument == "--help" || argument == "-h") {
        return Ok(Task::Help);
    }
    let mut words = arguments.iter().flat_map(|argument| argument.splitn(2, '='));
    let mut task = match words.next() {
        Some("serve") => Task::Serve { profile: Profile::Release, port: 8080 },
        Some("build") => Task::Build { profile: Profile::Release },
        Some("test") => Task::Test { is_full: false },
        Some("browsers") => Task::Browsers { names: Vec::new() },
        Some("bench") => Task::Bench { parts: Vec::new() },
        Some("help") | None => Task::Help,
        Some(other) => return Err(format!("there is no command `{other}`")),
    };
    while let Some(option) = words.next() {
        match (option, &mut task) {
            ("--quick", Task::Serve { profile, .. } | Task::Build { profile }) => *profile = Profile::Quick,
            ("--port", Task::Serve { port, .. }) => {
                let number = words.next().and_then(|word| word.parse().ok()).filter(|&number| number > 0);
                *port = number.ok_or("`--port` needs a number from 1 to 65535")?;
            }
            ("--full", Task::Test { is_full }) => *is_full = true,
            (name, Task::Browsers { names } | Task::Bench { parts: names }) if !name.starts_with('-') => {
                names.push(name.to_owned());
            }
            _ => return Err(format!("this command has no option `{option}`")),
        }
    }
    Ok(task)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn parse_line(line: &str) -> Result<Task> {
        parse(&line.split_whitespace().map(String::from).collect::<Vec<_>>())
    }

    #[test]
    fn commands_take_their_options() {
        assert_eq!(parse_line("build"), Ok(Task::Build { profile: Profile::Release }));
        assert_eq!(parse_line("serve --port 81 --quick"), Ok(Task::Serve { profile: Profile::Quick, port: 81 }));
        assert_eq!(parse_line("serve --port=81"), Ok(Task::Serve { profile: Profile::Release, port: 81 }));
        assert_eq!(parse_line("bench size native"), Ok(Task::Bench { parts: vec!["size".into(), "native".into()] }));
        assert_eq!(parse_line("test --full"), Ok(Task::Test { is_full: true }));
        assert_eq!(parse_line("test --help"), Ok(Task::Help));
    }

    #[test]
    fn mistakes_are_named() {
        for (line, named) in [
            ("biuld", "biuld"),
            ("bench --full", "--full"),
            ("test --quick", "--quick"),
            ("serve --port 70000", "65535"),
        ] {
            assert!(parse_line(line).unwrap_err().contains(named), "{line}");
        }
    }
}
