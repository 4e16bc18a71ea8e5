use coplex_detectors::{DetectError, Method, Setting};

fn refusal(method: &str, setting: &str) -> String {
    let configure = || Method::find(method)?.configure(&[setting.parse()?]);
    configure().map(|_| ()).map_err(|error: DetectError| error.to_string()).unwrap_err()
}

#[test]
fn listed_defaults_can_be_set_back() {
    for method in Method::all() {
        assert_eq!(method.configure(&method.defaults()).unwrap().settings(), method.defaults());
    }
}

#[test]
fn a_key_may_be_short_and_a_number_loosely_spelt() {
    let settings =
        ["Population=40", "sor.join-support = 3", "bias=.5"].map(|text| text.parse().unwrap());
    let in_use = Method::find("TOMOC").unwrap().configure(&settings).unwrap().settings();
    for (key, value) in
        [("search.population", "40"), ("sor.join_support", "3"), ("crossover.bias", "0.5")]
    {
        assert!(in_use.contains(&Setting::new(key, value)), "{key} is not {value} in {in_use:?}");
    }
}

#[test]
fn each_mistake_gets_one_clear_line() {
    for (method, setting, message) in [
        ("tomok", "", "there is no method `tomok`; did you mean `tomoc`?"),
        (
            "tomoc",
            "populaton=5",
            "there is no tomoc parameter `populaton`; did you mean `search.population`?",
        ),
        ("tomoc", "population", "cannot use the setting `population`: write KEY=VALUE"),
        ("tomoc", "sor.rate=1.5", "sor.rate is 1.5, but must be at least 0 and at most 1"),
        ("tomoc", "join_support=0", "sor.join_support is 0, but must be at least 1"),
        ("tomoc", "min_size=0", "min_size is 0, but must be at least 1"),
        (
            "tomoc",
            "rate=lots",
            "cannot use the setting `rate=lots`: invalid type: string \"lots\", expected a number",
        ),
        ("sso", "cp=0.05", "flight.cp is 0.05, but must be at least 0.1 and at most 1"),
    ] {
        assert_eq!(refusal(method, setting), message);
    }
}

#[test]
fn every_number_refuses_a_negative_value() {
    for method in Method::all() {
        for default in
            method.defaults().iter().filter(|default| default.value().parse::<f64>().is_ok())
        {
            let message = refusal(method.name(), &format!("{}=-1", default.key()));
            assert!(message.contains(default.key()) && message.contains("-1"), "{message}");
        }
    }
}
