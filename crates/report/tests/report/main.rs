//! Tests of the charts and the report.

#[cfg(unix)]
mod browser;
mod charts;
#[cfg(unix)]
mod chromium;
mod page;
mod samples;
