//! A report is made to be sent, so it holds only what was played.

use base64::prelude::{BASE64_STANDARD, Engine};

use crate::support::Sandbox;

/// Whatever is called hush belongs only to the troop that no study below plays.
const ROSTER: &str = "\
name,based_on,faction,weapons,traits,cost,Notes,options,tags
Warden,guardsman,Wardens,Long Rifle,\"Keen, Waaagh\",10,hush note,pistol = 1,
Wolf,cultist,Beasts,,,6,,,
hush titan,terminator,Next hush,hush cannon,hush plan,90,,,hush tag

weapon,based_on,traits
long rifle,gun,
hush cannon,heavy-gun,hush plan

trait,shooting,Description
keen,1,
hush plan,2,hush words
";
const EXTRAS: &str = "\
include = ['roster.csv']
options = { 'hush cannon' = 9 }
limits = { 'hush tag' = '0-1' }
armies = { 'hush list' = '2 hush titan', Pack = '3 wolves' }
table = { width = 12, depth = 16, terrain = 'open', layouts = 1 }
";

/// A file's text, and that of each download inside it.
fn texts(contents: &[u8]) -> Vec<String> {
    let text = String::from_utf8_lossy(contents).into_owned();
    let downloads = text.split(";base64,").skip(1).map(|rest| {
        let data = BASE64_STANDARD.decode(rest.split('"').next().unwrap());
        String::from_utf8_lossy(&data.unwrap()).into_owned()
    });
    let downloads = Vec::from_iter(downloads);
    [vec![text], downloads].concat()
}

#[test]
fn no_report_has_what_was_not_played_or_a_path_and_each_can_be_rerun() {
    let sandbox = Sandbox::new();
    sandbox.write("private/roster.csv", ROSTER);
    sandbox.write("private/all.toml", EXTRAS);
    sandbox.write(
        "private/fight.toml",
        "description = 'hush blurb'\ninclude = ['all.toml']\n\
         side = [{ force = '2 WARDENS' }, { force = 'Pack' }]",
    );
    sandbox.write(
        "private/story.toml",
        "include = ['all.toml']\nband = { force = '2 warden' }\n[[scenario]]\nenemy = '2 wolves'",
    );
    let path = |name: &str| sandbox.path("private").join(name).display().to_string();
    let [all, fight, story] = ["all.toml", "fight.toml", "story.toml"].map(path);
    let few = "--battles=8";
    let without = "--without=hush titan";
    let commands: [&[&str]; 10] = [
        &["run", &fight, few],
        &["replay", &fight, "--battle=1"],
        &["compare", &fight, few, "--variant=b: side.2.force=marine"],
        &["odds", "warden", "wolf", "--include", &all],
        &["campaign", &story, few],
        &["matrix", &all, few, without, "--no-printed", "--points=20"],
        &["matrix", &all, few, "--army=a: warden", "--army=Pack"],
        &["army", &all, few, without, "--points=20"],
        &[
            "price",
            &path("roster.csv"),
            few,
            "--only=warden,wolf",
            "--anchor=wolf=6",
            "--points=20",
            "--include",
            &all,
        ],
        &["print", &all, "--only=warden,wolf,hush titan", without],
    ];
    for (number, command) in commands.into_iter().enumerate() {
        let out = format!("out-{number}");
        sandbox.ok(&[command, &["--out", &out]].concat());
        let mut files = sandbox.files(&out);
        files.retain(|name, _| !name.starts_with("priced.") && !name.ends_with(".png"));
        for (name, contents) in files {
            for text in texts(&contents) {
                let leak = text
                    .lines()
                    .find(|line| line.contains("hush") || line.contains("private"));
                assert_eq!(leak, None, "{name} of {command:?}");
            }
        }
        let again = sandbox.ok(&["rerun", &out, "--no-report"]);
        assert!(!again.stdout.contains("Before and after"), "{command:?}");
    }
}
