use super::*;

#[test]
fn every_known_answer_case_loads() {
    for folder in ["exact", "field"] {
        let folder = format!("{}/tests/cases/{folder}", env!("CARGO_MANIFEST_DIR"));
        let paths = std::fs::read_dir(folder)
            .unwrap()
            .map(|entry| entry.unwrap().path());
        for path in paths.filter(|path| path.extension().unwrap() == "toml") {
            let request = Request {
                words: vec![path.display().to_string()],
                ..Request::default()
            };
            let draft = Draft::open(&request).unwrap();
            draft.resolve().unwrap();
            Draft::from_text("x", &draft.to_toml().unwrap())
                .unwrap()
                .resolve()
                .unwrap();
        }
    }
    Draft::open(&Request::default()).unwrap().resolve().unwrap();
}
