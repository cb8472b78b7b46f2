//! Means, scores and Elo differences, with a 95% interval where the sample supports one.

use statrs::distribution::{ContinuousCDF, StudentsT};

/// The normal distribution leaves 2.5% above this many standard deviations.
const Z: f64 = 1.959_964;

/// Counts of moves are lumpy and skewed, and fewer than this say too little of their spread.
const FEWEST_SAMPLES: usize = 10;

/// With fewer, even an equal score leaves a lead in Elo unsure by over 150 either way.
pub(super) const FEWEST_GAMES_FOR_ELO: usize = 20;

pub(super) type Interval = [f64; 2];

pub(super) fn mean(samples: &[f64]) -> Option<f64> {
    (!samples.is_empty()).then(|| samples.iter().sum::<f64>() / samples.len() as f64)
}

/// Student's interval for the mean. Samples that are all alike give none: they show only that
/// other values are rare, and not how far off those lie.
pub(super) fn mean_interval(samples: &[f64]) -> Option<Interval> {
    if samples.len() < FEWEST_SAMPLES || samples.iter().all(|&sample| sample == samples[0]) {
        return None;
    }
    let (mean, count) = (mean(samples)?, samples.len() as f64);
    let variance = samples.iter().map(|x| (x - mean).powi(2)).sum::<f64>() / (count - 1.0);
    let t = StudentsT::new(0.0, 1.0, count - 1.0).ok()?.inverse_cdf(0.975);
    let margin = t * (variance / count).sqrt();
    Some([mean - margin, mean + margin])
}

/// Wilson's interval for the share of the points won in `games`. Unlike the usual one, it does not
/// shrink to nothing after a clean sweep. Draws make it a little wider than it need be.
pub(super) fn score_interval(score: f64, games: usize) -> Option<Interval> {
    let (points, weight) = (score * games as f64, games as f64 + Z * Z);
    let centre = (points + Z * Z / 2.0) / weight;
    let margin = Z * (points * (1.0 - score) + Z * Z / 4.0).sqrt() / weight;
    // After a sweep the far end is exact, whatever the rounding.
    let low = if score == 0.0 { 0.0 } else { centre - margin };
    let high = if score == 1.0 { 1.0 } else { centre + margin };
    (games > 0).then_some([low, high])
}

/// The lead in Elo rating that predicts `score`. No lead is large enough to predict a sweep.
pub(super) fn elo(score: f64) -> Option<f64> {
    Some(400.0 * (score / (1.0 - score)).log10()).filter(|lead| lead.is_finite())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn rounded(interval: Option<Interval>) -> Option<Interval> {
        interval.map(|ends| ends.map(|end| (end * 1000.0).round() / 1000.0))
    }

    #[test]
    fn a_mean_has_students_interval() {
        // The standard error is 1/3, and tables give t = 2.262 for 9 degrees of freedom.
        assert_eq!(rounded(mean_interval(&[4.0, 6.0].repeat(5))), Some([4.246, 5.754]));
        assert_eq!((mean(&[4.0, 6.0]), mean(&[])), (Some(5.0), None));
    }

    #[test]
    fn few_or_equal_samples_have_no_interval() {
        assert_eq!(mean_interval(&[4.0, 5.0, 6.0].repeat(3)), None);
        assert_eq!(mean_interval(&[-1.0; 50]), None);
    }

    #[test]
    fn a_score_has_wilsons_interval() {
        assert_eq!(rounded(score_interval(0.5, 100)), Some([0.404, 0.596]));
        assert_eq!(rounded(score_interval(1.0, 10)), Some([0.722, 1.0]));
        assert_eq!(rounded(score_interval(0.0, 10)), Some([0.0, 0.278]));
        assert_eq!(score_interval(1.0, 0), None);
    }

    #[test]
    fn ten_to_one_is_400_elo() {
        let leads =
            [0.0, 1.0 / 11.0, 0.5, 10.0 / 11.0, 1.0].map(|score| elo(score).map(f64::round));
        assert_eq!(leads, [None, Some(-400.0), Some(0.0), Some(400.0), None]);
    }
}
