//! Methods by name.

mod table;

use std::fmt;
use std::sync::{Arc, LazyLock};

use coplex_moea::{ParameterError, Run};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value};

use crate::settings::{flatten, unknown};
use crate::{DetectError, Detected, Detector, Input, Setting, Source};

/// The parameter that every method has here, whether or not its struct does.
const MIN_SIZE: &str = "min_size";

/// A method as the command lists it.
///
/// ```
/// use coplex_detectors::{Detector, Input, Method};
/// use coplex_ppi_graph::Network;
///
/// let mcl = Method::find("mcl")?.configure(&["inflation=3".parse()?, "min_size=2".parse()?])?;
/// let input = Input::new(&Network::from_edges([("A", "B"), ("C", "D")]));
/// assert_eq!(mcl.detect(&input, &Default::default())?.complexes.len(), 2);
/// # Ok::<(), coplex_detectors::DetectError>(())
/// ```
#[derive(Debug)]
pub struct Method {
    name: &'static str,
    summary: &'static str,
    needs: &'static [Source],
    uses: &'static [Source],
    defaults: Map<String, Value>,
    build: fn(Value) -> serde_json::Result<Arc<dyn Detector>>,
}

impl Method {
    /// Every method, the default first.
    pub fn all() -> &'static [Self] {
        static ALL: LazyLock<Vec<Method>> = LazyLock::new(table::methods);
        &ALL
    }

    /// The method to use when none is asked for.
    pub fn recommended() -> &'static Self {
        &Self::all()[0]
    }

    /// The method of a name, in any letter case.
    ///
    /// # Errors
    /// If there is none; the error suggests the nearest name.
    pub fn find(name: &str) -> Result<&'static Self, DetectError> {
        let found = Self::all().iter().find(|method| method.name.eq_ignore_ascii_case(name));
        found.ok_or_else(|| {
            unknown("method", name, &Vec::from_iter(Self::all().iter().map(|m| m.name.to_owned())))
        })
    }

    /// Its name.
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// One line about it.
    pub fn summary(&self) -> &'static str {
        self.summary
    }

    /// The evidence that it cannot do without, under its default parameters.
    pub fn needs(&self) -> &'static [Source] {
        self.needs
    }

    /// The further evidence that it can use if that is given.
    pub fn uses(&self) -> &'static [Source] {
        self.uses
    }

    /// Its parameters with their defaults. Every method has `min_size`, which is 3.
    pub fn defaults(&self) -> Vec<Setting> {
        flatten(&self.parameters())
    }

    /// The method with some parameters changed. Of two settings of one key, the later holds.
    ///
    /// # Errors
    /// If a key is unknown, or a value is of the wrong kind or out of range.
    pub fn configure(&'static self, settings: &[Setting]) -> Result<Configured, DetectError> {
        let mut configured = self.with(self.parameters()).expect("a method reads its own defaults");
        for setting in settings {
            setting.apply(self.name, &mut configured.parameters)?;
            configured = self.with(configured.parameters).map_err(|cause| setting.error(cause))?;
        }
        configured.validate()?;
        Ok(configured)
    }

    fn new<D>(name: &'static str, defaults: D, summary: &'static str) -> Self
    where
        D: Detector + Serialize + DeserializeOwned + 'static,
    {
        let needs = defaults.needs();
        let Ok(Value::Object(defaults)) = serde_json::to_value(defaults) else {
            unreachable!("the parameters of {name} are a struct");
        };
        let build = |value| Ok(Arc::new(serde_json::from_value::<D>(value)?) as Arc<dyn Detector>);
        Self { name, summary, needs, uses: &[], defaults, build }
    }

    fn using(self, uses: &'static [Source]) -> Self {
        Self { uses, ..self }
    }

    fn parameters(&self) -> Map<String, Value> {
        let mut parameters = self.defaults.clone();
        parameters.insert(MIN_SIZE.to_owned(), 3.into());
        parameters
    }

    fn with(&'static self, parameters: Map<String, Value>) -> serde_json::Result<Configured> {
        let min_size = serde_json::from_value(parameters[MIN_SIZE].clone())?;
        let mut own = parameters.clone();
        own.retain(|key, _| self.defaults.contains_key(key));
        Ok(Configured { method: self, detector: (self.build)(own.into())?, parameters, min_size })
    }
}

/// A [`Method`] with its parameters set, which drops complexes below its `min_size`.
#[derive(Clone)]
pub struct Configured {
    method: &'static Method,
    detector: Arc<dyn Detector>,
    parameters: Map<String, Value>,
    min_size: usize,
}

impl Configured {
    /// The method.
    pub fn method(&self) -> &'static Method {
        self.method
    }

    /// Every parameter with the value in use.
    pub fn settings(&self) -> Vec<Setting> {
        flatten(&self.parameters)
    }

    /// The same, nested and typed, for a record of the run.
    pub fn parameters(&self) -> &impl Serialize {
        &self.parameters
    }
}

impl Detector for Configured {
    fn validate(&self) -> Result<(), ParameterError> {
        ParameterError::check(MIN_SIZE, self.min_size, 1..)?;
        self.detector.validate()
    }

    fn needs(&self) -> &'static [Source] {
        self.detector.needs()
    }

    fn detect(&self, input: &Input, run: &Run) -> Result<Detected, DetectError> {
        let mut detected = self.detector.detect(input, run)?;
        detected.drop_smaller_than(self.min_size);
        Ok(detected)
    }
}

impl fmt::Debug for Configured {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple(self.method.name).field(&self.parameters).finish()
    }
}
