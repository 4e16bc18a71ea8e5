use coplex_moea::indicator::{hypervolume, igd};
use coplex_moea::pareto::{dominates, fronts};
use coplex_moea::{Archive, Sense, Solution};
use proptest::prelude::*;

use crate::config;

/// Points on a coarse grid, so that ties and repeats are common.
fn points() -> impl Strategy<Value = Vec<Vec<f64>>> {
    let coordinate = || (0..6).prop_map(f64::from);
    (1usize..5).prop_flat_map(move |k| {
        prop::collection::vec(prop::collection::vec(coordinate(), k), 1..25)
    })
}

fn mixed_senses(objectives: usize) -> Vec<Sense> {
    [Sense::Minimise, Sense::Maximise].into_iter().cycle().take(objectives).collect()
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn fronts_equal_peeling_off_the_undominated(points in points()) {
        let senses = mixed_senses(points[0].len());
        let mut left: Vec<_> = (0..points.len()).collect();
        for mut front in fronts(&senses, &points) {
            let beaten = |&p: &usize| left.iter().any(|&q| dominates(&senses, &points[q], &points[p]));
            let (rest, expected) = left.iter().copied().partition::<Vec<_>, _>(beaten);
            front.sort_unstable();
            prop_assert_eq!(front, expected);
            left = rest;
        }
        prop_assert!(left.is_empty());
    }

    #[test]
    fn an_archive_is_the_first_front_of_all_offers(points in points(), capacity in 1usize..6) {
        let senses = mixed_senses(points[0].len());
        let mut archive = Archive::new(&senses);
        for (phenotype, scores) in points.iter().enumerate().chain(points.iter().enumerate()) {
            archive.offer(&Solution { genome: (), phenotype, scores: scores[..].into() });
        }
        let mut expected = fronts(&senses, &points).swap_remove(0);
        expected.sort_unstable();
        prop_assert_eq!(&archive.members().iter().map(|m| m.phenotype).collect::<Vec<_>>(), &expected);

        archive.thin(capacity);
        let members = archive.members();
        prop_assert_eq!(members.len(), capacity.min(expected.len()));
        prop_assert!(members.iter().all(|a| members.iter().all(|b| !dominates(&senses, &a.scores, &b.scores))));
    }

    #[test]
    fn hypervolume_equals_counting_cells(points in points()) {
        let dimension = points[0].len();
        let covered = (0..5usize.pow(dimension as u32)).filter(|cell| {
            let corner = |axis: usize| (cell / 5usize.pow(axis as u32) % 5) as f64;
            points.iter().any(|point| (0..dimension).all(|axis| point[axis] <= corner(axis)))
        });
        prop_assert_eq!(hypervolume(&points, &vec![5.0; dimension]), covered.count() as f64);
    }

    #[test]
    fn more_points_never_raise_igd(points in points()) {
        prop_assert_eq!(igd(&points, &points), 0.0);
        prop_assert!(igd(&points[..points.len().div_ceil(2)], &points) <= igd(&points[..1], &points));
    }
}
