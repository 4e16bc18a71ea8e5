//! The heuristics as detectors.

use coplex_heuristics::leiden::Leiden;
use coplex_heuristics::{ClusterOne, Mcl};
use coplex_moea::{ParameterError, Run};

use crate::{DetectError, Detected, Detector, Input};

macro_rules! detectors_of_the_network_alone {
    ($($method:ty),*) => {$(
        impl Detector for $method {
            fn validate(&self) -> Result<(), ParameterError> {
                Self::validate(self)
            }

            fn detect(&self, input: &Input, _: &Run) -> Result<Detected, DetectError> {
                Ok(Detected::new(self.find(&input.network)?))
            }
        }
    )*};
}

detectors_of_the_network_alone!(ClusterOne, Mcl);

impl Detector for Leiden {
    fn validate(&self) -> Result<(), ParameterError> {
        Self::validate(self)
    }

    fn detect(&self, input: &Input, run: &Run) -> Result<Detected, DetectError> {
        Ok(Detected::new(self.run(&input.network, run.seed())?))
    }
}
