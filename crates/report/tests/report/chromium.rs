//! Headless Chromium on one local file, driven over its DevTools pipe. No port is opened.

use std::io::{BufRead, BufReader, Write};
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use serde_json::{Value, json};
use tempfile::TempDir;

const PATIENCE: Duration = Duration::from_secs(180);
const FLAGS: &str = "--headless --disable-gpu --disable-quic --no-first-run --disable-sync \
    --disable-background-networking --disable-component-update --disable-dev-shm-usage \
    --remote-debugging-pipe";
/// Chromium reads commands from descriptor 3 and answers on 4.
const LAUNCH: &str = r#"exec chromium "$@" 3<&0 4>&1 </dev/null >&2"#;

/// One open page. An error or a warning on its console fails the test.
pub(crate) struct Chromium {
    process: Child,
    messages: Receiver<Value>,
    events: Vec<Value>,
    session: Option<Value>,
    folder: TempDir,
}

impl Chromium {
    /// Opens a page, which stays in `target/tmp` under its name for people to look at.
    pub(crate) fn open(name: &str, html: &str) -> Self {
        let file = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("report-{name}.html"));
        std::fs::write(&file, html).unwrap();

        let mut browser = Self::start();
        let downloads = json!({"behavior": "allow", "downloadPath": browser.folder.path(), "eventsEnabled": true});
        browser.call("Browser.setDownloadBehavior", downloads);
        let tab = browser.call("Target.createTarget", json!({"url": "about:blank"}));
        let tab = json!({"targetId": tab["targetId"], "flatten": true});
        browser.session = Some(browser.call("Target.attachToTarget", tab)["sessionId"].take());
        for domain in ["Page", "Runtime", "Log"] {
            browser.call(&format!("{domain}.enable"), json!({}));
        }
        let screen =
            json!({"width": 1440, "height": 1000, "deviceScaleFactor": 1, "mobile": false});
        browser.call("Emulation.setDeviceMetricsOverride", screen);
        browser.events.clear();
        browser.call("Page.navigate", json!({"url": format!("file://{}", file.display())}));
        browser.wait_for(|event| event["method"] == "Page.loadEventFired");
        browser
    }

    fn start() -> Self {
        let path = std::env::var_os("PATH").unwrap_or_default();
        let installed =
            std::env::split_paths(&path).any(|folder| folder.join("chromium").is_file());
        assert!(installed, "this test needs `chromium` on PATH: install the package chromium");

        let folder = tempfile::tempdir().unwrap();
        let mut command = Command::new("sh");
        command.args(["-c", LAUNCH, "sh"]).args(FLAGS.split_whitespace());
        command.arg(format!("--user-data-dir={}", folder.path().join("profile").display()));
        // Chromium refuses to start as root with its sandbox on.
        if folder.path().metadata().unwrap().uid() == 0 {
            command.arg("--no-sandbox");
        }
        let log = std::fs::File::create(folder.path().join("log")).unwrap();
        let mut process =
            command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(log).spawn().unwrap();

        let (sender, messages) = mpsc::channel();
        let pipe = BufReader::new(process.stdout.take().unwrap());
        std::thread::spawn(move || {
            let mut texts = pipe.split(0).map_while(Result::ok);
            texts.try_for_each(|text| sender.send(serde_json::from_slice(&text).unwrap()))
        });
        Self { process, messages, events: Vec::new(), session: None, folder }
    }

    /// The first message that passes a test, among those not yet taken.
    fn wait_for(&mut self, wanted: impl Fn(&Value) -> bool) -> Value {
        loop {
            if let Some(position) = self.events.iter().position(&wanted) {
                return self.events.remove(position);
            }
            let message = self.messages.recv_timeout(PATIENCE).unwrap_or_else(|cause| {
                let log = std::fs::read_to_string(self.folder.path().join("log"));
                panic!("Chromium does not answer ({cause}):\n{}", log.unwrap_or_default())
            });
            let console = ["Runtime.exceptionThrown", "Runtime.consoleAPICalled", "Log.entryAdded"];
            assert!(!console.iter().any(|&kind| message["method"] == kind), "console: {message}");
            self.events.push(message);
        }
    }

    fn call(&mut self, method: &str, parameters: Value) -> Value {
        let mut command = json!({"id": 1, "method": method, "params": parameters});
        if let Some(session) = &self.session {
            command["sessionId"] = session.clone();
        }
        self.process.stdin.as_ref().unwrap().write_all(format!("{command}\0").as_bytes()).unwrap();
        let mut answer = self.wait_for(|message| message["id"] == 1);
        let failed = !answer["error"].is_null() || !answer["result"]["exceptionDetails"].is_null();
        assert!(!failed, "{command} gave {answer}");
        answer["result"].take()
    }

    /// The value of a JavaScript expression, once the page has caught up with earlier input.
    pub(crate) fn evaluate(&mut self, expression: &str) -> Value {
        let later = format!(
            "new Promise((go) => requestAnimationFrame(() => setTimeout(go))).then(() => {expression})"
        );
        let request = json!({"expression": later, "awaitPromise": true, "returnByValue": true});
        self.call("Runtime.evaluate", request)["result"]["value"].take()
    }

    /// The text of every element that a selector finds.
    pub(crate) fn texts(&mut self, selector: &str) -> Vec<String> {
        let texts =
            format!("[...document.querySelectorAll({selector:?})].map((e) => e.textContent)");
        serde_json::from_value(self.evaluate(&texts)).unwrap()
    }

    /// Clicks the middle of an element with the mouse.
    pub(crate) fn click(&mut self, selector: &str) {
        let element = format!("document.querySelector({selector:?})");
        self.evaluate(&format!("{element}.scrollIntoView({{block: 'center'}})"));
        let area = self.evaluate(&format!("{element}.getBoundingClientRect().toJSON()"));
        let middle = |from: &str, to: &str| {
            area[from].as_f64().unwrap().midpoint(area[to].as_f64().unwrap())
        };
        let (x, y) = (middle("left", "right"), middle("top", "bottom"));
        for kind in ["mousePressed", "mouseReleased"] {
            let event = json!({"type": kind, "x": x, "y": y, "button": "left", "clickCount": 1});
            self.call("Input.dispatchMouseEvent", event);
        }
    }

    /// Types over the text of a field.
    pub(crate) fn type_into(&mut self, selector: &str, text: &str) {
        self.click(selector);
        self.evaluate("document.activeElement.select()");
        self.call("Input.insertText", json!({"text": text}));
    }

    /// Clicks an element, and gives the file that this saves.
    pub(crate) fn download(&mut self, selector: &str) -> PathBuf {
        self.click(selector);
        let begun = self.wait_for(|event| event["method"] == "Browser.downloadWillBegin");
        self.wait_for(|event| {
            event["method"] == "Browser.downloadProgress" && event["params"]["state"] == "completed"
        });
        self.folder.path().join(begun["params"]["suggestedFilename"].as_str().unwrap())
    }
}

impl Drop for Chromium {
    fn drop(&mut self) {
        // Waiting closes the pipe first, at which Chromium quits. A failed test may have hung it.
        if std::thread::panicking() {
            self.process.kill().ok();
        }
        self.process.wait().ok();
    }
}
