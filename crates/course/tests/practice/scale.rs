use astar_course::practice::scale::{ScaleFinding, ScaleTask};

use crate::brute::Grid;
use crate::{check, check_mistakes, variants};

#[test]
fn the_key_is_the_largest_multiple_that_no_terrain_refutes() {
    let mut keys = Vec::new();
    for task in variants::<ScaleTask>() {
        let terrains = task.given.terrains.iter();
        let mut terrains: Vec<_> =
            terrains.map(|at| [at.cost.to_f64(), at.speed.to_f64(), at.percent.into()]).collect();
        assert_eq!(terrains.iter().map(|terrain| terrain[2]).sum::<f64>(), 100.0);
        assert!(terrains.iter().all(|terrain| task.level < 2 || (terrain[0] * terrain[1] - 1.0).abs() < 1e-9));
        let is_honest = |multiple: &f64| terrains.iter().all(|terrain| *multiple <= terrain[0]);
        let key = (0..=1000).map(|hundredths| f64::from(hundredths) / 100.0).rfind(is_honest).unwrap();
        terrains.sort_by(|a, b| b[2].total_cmp(&a[2]));
        let (typical, dearest) = (terrains[0][0], terrains.iter().fold(0.0, |most, terrain| terrain[0].max(most)));
        assert!(typical > key && key != 1.0);
        let speed = if task.level == 2 { 1.0 / key } else { key };
        let mistakes = [
            (speed, "wrong speed"),
            (typical, "wrong typical"),
            (dearest, "wrong dearest"),
            (1.0, if key < 1.0 { "wrong unscaled" } else { "partly weaker" }),
            (0.0, "partly weaker"),
            (key + 0.001, "wrong above"),
            (-1.0, "wrong negative"),
        ];
        check_mistakes(&task, 0, key, &mistakes);
        for spelling in [
            format!("{key}*manhattan"),
            format!("×{key}").replace('.', ","),
            format!("h = {key}(dx+dy)"),
            format!("{}/100", key * 100.0),
        ] {
            check(&task, 0, spelling, "right");
        }
        assert!(task.grade(0, &format!("{key}*dx")).is_err());

        let refuted = check(&task, 0, typical, if typical == speed { "wrong speed" } else { "wrong typical" });
        let Some(ScaleFinding::Speed { excess } | ScaleFinding::Typical { excess }) = refuted else { panic!() };
        if let Some(detour) = excess.detour {
            let (goal, found, least) = (detour.goal as usize, detour.found.to_f64(), detour.least.to_f64());
            let world = Grid::read(&detour.map).world(goal, typical);
            assert!((world.found(0, goal).unwrap() - found).abs() < 1e-6);
            assert!((world.remainders(goal)[0] - least).abs() < 1e-6 && least < found);
        }
        let weak = check(&task, 0, key / 2.0, "partly weaker");
        let Some(ScaleFinding::Weaker { work: Some(work), .. }) = weak else { panic!() };
        let expanded = |multiple| Grid::read(&work.map).world(8, multiple).pops(0, 8).len() as u32;
        assert_eq!((work.expanded, work.needed), (expanded(key / 2.0), expanded(key)));
        keys.push(key);
    }
    assert!(keys.iter().all(|key| keys.iter().filter(|other| *other == key).count() < 170));
}
