//! The command line.

use std::error::Error;
use std::path::PathBuf;
use std::str::FromStr;

pub const USAGE: &str = "\
usage: playtest LEVEL [OPTION VALUE]...

  LEVEL      an .obj, a .gltf or a .glb file, with Y up
  --scale    the factor that takes it to metres                  [1]
  --start    where the bot's feet start, after scaling: X,Y,Z    [on the largest floor]
  --rigs     some of newcomer,action,shooter,tripods             [the first three]
  --minutes  how long each rig is played                         [10]
  --seed     another number gives another play                   [0]
  --rate     frames a second                                     [60]
  --films    the folder for filmstrips of the worst moments      [target/playtest]";

pub struct Options {
    pub level: PathBuf,
    pub scale: f32,
    pub start: Option<[f32; 3]>,
    pub rigs: Vec<String>,
    pub minutes: f32,
    pub seed: u64,
    pub rate: u32,
    pub films: PathBuf,
}

impl Options {
    pub fn parse(mut words: impl Iterator<Item = String>) -> Result<Self, Box<dyn Error>> {
        let level = words.next().filter(|word| !word.starts_with('-'));
        let mut options = Self {
            level: level.ok_or(format!("name a level\n\n{USAGE}"))?.into(),
            scale: 1.0,
            start: None,
            rigs: ["newcomer", "action", "shooter"].map(String::from).into(),
            minutes: 10.0,
            seed: 0,
            rate: 60,
            films: "target/playtest".into(),
        };
        while let Some(option) = words.next() {
            let value = words.next().unwrap_or_default();
            options
                .set(&option, &value)
                .ok_or(format!("`{option} {value}` is not understood\n\n{USAGE}"))?;
        }
        Ok(options)
    }

    fn set(&mut self, option: &str, value: &str) -> Option<()> {
        match option {
            "--scale" => self.scale = value.parse().ok()?,
            "--start" => self.start = Some(list(value)?.try_into().ok()?),
            "--rigs" => self.rigs = list(value)?,
            "--minutes" => {
                self.minutes = value.parse().ok().filter(|it| (0.1..1e4).contains(it))?
            }
            "--seed" => self.seed = value.parse::<u32>().ok()?.into(),
            "--rate" => self.rate = value.parse().ok().filter(|it| (1..=1000).contains(it))?,
            "--films" => self.films = value.into(),
            _ => return None,
        }
        Some(())
    }
}

fn list<T: FromStr>(text: &str) -> Option<Vec<T>> {
    text.split(',').map(|it| it.trim().parse().ok()).collect()
}
