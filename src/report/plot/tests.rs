use super::canvas::{Label, Rect, Shape};
use super::*;
use crate::report::Unit;
use crate::report::chart::*;
use crate::side::{PerSide, Side};
use crate::stats::Estimate;

/// One plot of each kind, with `name(i)` for every label and `value(i)` for every number.
fn gallery(size: usize, name: &dyn Fn(usize) -> String, value: &dyn Fn(usize) -> f64) -> Vec<Plot> {
    let all = || 0..size;
    let estimate = |index| Estimate::within(value(index), 0.02);
    let axis = |unit| Axis::new(name(0), unit);
    let references = || {
        vec![
            Reference::new(value(0), name(0)),
            Reference::new(value(1), name(1)),
        ]
    };
    let legend = || {
        (0..3)
            .map(|index| (name(index), Tone::Series(index)))
            .collect::<Vec<_>>()
    };
    let curves = |categories| Curves {
        x: axis(Unit::Whole),
        y: axis(Unit::Percent),
        categories,
        curves: (0..2)
            .map(|curve| Curve {
                label: name(curve),
                tone: Tone::Series(curve),
                points: all().map(|x| (x as f64, estimate(x + 3 * curve))).collect(),
            })
            .collect(),
        vertical: references(),
        horizontal: references(),
    };
    let panel = |side| Distribution {
        x_label: name(0),
        tone: Tone::Side(side),
        counts: all()
            .map(|x| (x as u32 * 3, (value(x) * 900.0) as u16 as u64))
            .collect(),
        references: references(),
    };
    let point = |index| Point {
        label: name(index),
        x: (index / 3) as f64,
        y: estimate(index),
        tone: Tone::Series(index % 3),
    };
    let bar = |index| Bar {
        within_noise: index % 4 == 3,
        note: if index == 1 { name(1) } else { String::new() },
        ..Bar::new(name(index), Estimate::within(value(index) - 0.4, 0.02))
    };
    vec![
        Plot::Shares(Shares {
            parts: legend(),
            bars: (0..3)
                .map(|bar| (name(bar), vec![value(bar), 0.01, 0.99 - value(bar)]))
                .collect(),
        }),
        Plot::Histograms(Histograms {
            y_label: name(0),
            panels: Side::BOTH.map(panel).into(),
        }),
        Plot::Bars(Bars {
            axis: axis(Unit::Points),
            bars: all().map(bar).collect(),
            references: references(),
            legend: legend(),
        }),
        Plot::Curves(curves(Vec::new())),
        Plot::Curves(curves(all().map(name).collect())),
        Plot::HeatMap(HeatMap {
            x_label: name(0),
            y_label: name(1),
            columns: all().map(name).collect(),
            rows: all().map(name).collect(),
            cells: all()
                .map(|y| {
                    all()
                        .map(|x| Some(HeatCell::new(value((x + 2 * y) / 2))))
                        .collect()
                })
                .collect(),
            scale: axis(Unit::Percent),
            centre: 0.5,
            contour: true,
        }),
        Plot::Scatter(Scatter {
            x: axis(Unit::Whole),
            y: axis(Unit::Decimal(1)),
            points: all().map(point).collect(),
            line: Some(Line {
                label: name(0),
                intercept: value(0),
                slope: value(1),
            }),
            legend: legend(),
        }),
        Plot::Battlefield(Battlefield {
            objectives: crate::replay::Objectives {
                exits: vec![[0, 0]],
                markers: vec![[1, 1]],
                radius: 4,
                target: None,
            },
            rows: vec!["..##.oo.~~".repeat(size.min(5)); size],
            sides: PerSide([name(0), name(1)]),
            falls: (0..10 * size * size.min(5))
                .map(|cell| PerSide([cell as u64 % 7, 0]))
                .collect(),
        }),
    ]
}

fn falling(index: usize) -> f64 {
    1.0 / (1.0 + (index as f64 / 7.0).powi(3))
}

fn assert_legible(canvas: &Canvas) {
    let labels: Vec<&Label> = canvas
        .shapes
        .iter()
        .filter_map(|(shape, _)| match shape {
            Shape::Label(label) => Some(label),
            _ => None,
        })
        .collect();
    let page = Rect::between((0.0, 0.0), canvas.size());
    let bounds: Vec<_> = labels.iter().map(|label| label.bounds()).collect();
    for (index, label) in labels.iter().enumerate() {
        assert!(page.contains(bounds[index]), "{label:?} is clipped");
        let hit = bounds[..index]
            .iter()
            .position(|other| other.overlaps(bounds[index]));
        assert!(
            hit.is_none(),
            "{label:?} overlaps {:?}",
            hit.map(|other| labels[other])
        );
    }
}

#[test]
fn no_label_is_clipped_or_overlaps_another() {
    let names: [&dyn Fn(usize) -> String; 4] = [
        &|index| (index * 50).to_string(),
        &|index| format!("marine-heavy with flamer {index}"),
        &|index| format!("{}{index}", "W".repeat(120)),
        &|index| format!("{index} Señor <b>\u{1b}\n軍 {}", "de la Mancha ".repeat(12)),
    ];
    for (name, size) in names
        .into_iter()
        .flat_map(|name| [1, 4, 30].map(|size| (name, size)))
    {
        for plot in gallery(size, name, &falling) {
            assert_legible(&bare(&plot, NARROW));
            assert_legible(&captioned(
                &Chart::new("x", name(0), name(1), plot),
                &[name(2)],
            ));
        }
    }
}

#[test]
fn degenerate_numbers_still_draw() {
    for value in [0.0, 1.0, -1e300, f64::NAN, f64::INFINITY] {
        for plot in [0, 2]
            .into_iter()
            .flat_map(|size| gallery(size, &|_| "a".into(), &|_| value))
        {
            let canvas = bare(&plot, NARROW);
            assert!(canvas.size().1 < 2000.0, "{plot:?}");
            assert!(!canvas.svg().contains("NaN"), "{plot:?}");
            assert!(canvas.png().unwrap().starts_with(b"\x89PNG"));
        }
    }
}

#[test]
fn ticks_are_round_and_enclose_the_values() {
    let labels = |scale: axes::Scale| {
        scale
            .ticks
            .into_iter()
            .map(|(_, text)| text)
            .collect::<Vec<_>>()
    };
    let percent = axes::Scale::enclosing([0.31, 0.6], Unit::Percent, 4.0);
    assert_eq!(labels(percent), ["30%", "40%", "50%", "60%"]);
    let signed = axes::Scale::enclosing([-0.4, 0.7], Unit::Signed(2), 3.0);
    assert_eq!(labels(signed), ["-0.5", "0.0", "+0.5", "+1.0"]);
}

#[test]
fn a_png_points_to_its_svg_only_for_letters_that_it_cannot_set() {
    for (name, noted) in [
        ("Peón, Ωμέγα, Орк", false),
        ("軍隊", true),
        ("جيش", true),
        ("צבא", true),
    ] {
        let mut canvas = Canvas::new(WIDE, MARGIN);
        canvas.paragraph(name, Font::BODY, INK);
        note_undrawn_letters(&mut canvas, "outcome.svg");
        assert_eq!(canvas.svg().contains("outcome.svg"), noted, "{name}");
    }
}

#[test]
fn a_long_list_is_named_whole_on_a_phone() {
    let list = "2 marine-heavy with flamer + 3 terminator with two-handed-weapon + 11 guardsman";
    let bars = Bars {
        bars: vec![Bar::new(list, Estimate::exact(0.5))],
        ..Bars::default()
    };
    let canvas = bare(&Plot::Bars(bars), NARROW);
    let lines = canvas.shapes.iter().filter_map(|(shape, _)| match shape {
        Shape::Label(label) => Some(label.text.as_str()),
        _ => None,
    });
    assert!(Vec::from_iter(lines).join(" ").contains(list));
}

#[test]
fn text_can_be_read_on_any_cell_in_either_theme() {
    let brightness = |colour: palette::Rgb| colour.0.map(i32::from).iter().sum::<i32>() / 3;
    for step in -20..=20 {
        let paper = palette::diverging(f64::from(step) / 20.0);
        let ink = palette::ink_on(paper);
        for (paper, ink) in [(paper.light, ink.light), (paper.dark, ink.dark)] {
            assert!(brightness(paper).abs_diff(brightness(ink)) > 60, "{step}");
        }
    }
}
