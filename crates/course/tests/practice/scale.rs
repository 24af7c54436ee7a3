use astar_course::practice::Topic::*;

use crate::brute::Grid;
use crate::{check, check_mistakes, numbers, variants};

#[test]
fn the_key_is_the_largest_multiple_that_no_terrain_refutes() {
    let mut keys = Vec::new();
    for task in variants("scale") {
        let given = numbers(&task.statement);
        let mut terrains: Vec<_> = given[1..].chunks(3).collect();
        assert_eq!(terrains.iter().map(|terrain| terrain[2]).sum::<f64>(), 100.0);
        assert!(terrains.iter().all(|terrain| task.level < 2 || (terrain[0] * terrain[1] - 1.0).abs() < 1e-9));
        let is_honest = |multiple: &f64| terrains.iter().all(|terrain| *multiple <= terrain[0]);
        let key = (0..=1000).map(|hundredths| f64::from(hundredths) / 100.0).rfind(is_honest).unwrap();
        terrains.sort_by(|a, b| b[2].total_cmp(&a[2]));
        let (typical, dearest) = (terrains[0][0], terrains.iter().fold(0.0, |most, terrain| terrain[0].max(most)));
        assert!(typical > key && key != 1.0);
        let speed = if task.level == 2 { 1.0 / key } else { key };
        let mistakes = [
            (speed, ScaleSpeed),
            (typical, ScaleTypical),
            (dearest, ScaleDearest),
            (1.0, if key < 1.0 { ScaleUnscaled } else { ScaleWeaker }),
            (0.0, ScaleWeaker),
            (key + 0.001, ScaleAbove),
            (-1.0, ScaleNegative),
        ];
        check_mistakes(&task, 0, key, &mistakes);
        for spelling in [
            format!("{key}*manhattan"),
            format!("×{key}").replace('.', ","),
            format!("h = {key}(dx+dy)"),
            format!("{}/100", key * 100.0),
        ] {
            check(&task, 0, spelling, Right);
        }
        assert!(task.grade(0, &format!("{key}*dx")).is_err());

        let refuted = check(&task, 0, typical, if typical == speed { ScaleSpeed } else { ScaleTypical });
        if let [_, _, _, _, goal, found, least] = numbers(&refuted)[..] {
            let world = Grid::read(&refuted.figure).world(goal as usize, typical);
            assert!((world.found(0, goal as usize).unwrap() - found).abs() < 1e-6);
            assert!((world.remainders(goal as usize)[0] - least).abs() < 1e-6 && least < found);
        }
        let weak = numbers(&check(&task, 0, key / 2.0, ScaleWeaker));
        assert!(weak[2] > weak[3]);
        keys.push(key);
    }
    assert!(keys.iter().all(|key| keys.iter().filter(|other| *other == key).count() < 170));
}
