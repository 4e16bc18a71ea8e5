//! Every request here goes to a loopback server that the test starts.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::net::{TcpListener, TcpStream};
use std::sync::Mutex;
use std::thread;

use percent_encoding::percent_decode_str;

use super::*;
use crate::Cache;

const ABC: Original = Original {
    commit: "owner/repo/0123",
    path: "some folder/abc.txt",
    bytes: 3,
    sha256: "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad",
};

/// Answers `requests` requests, given their paths, and then stops.
fn serve(requests: usize, answer: impl Fn(&str, &mut TcpStream) + Send + 'static) -> Downloader {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let url = format!("http://{}/", listener.local_addr().unwrap());
    thread::spawn(move || {
        for mut stream in listener.incoming().take(requests).map(Result::unwrap) {
            let lines = BufReader::new(&stream).lines().map(Result::unwrap);
            let head: Vec<_> = lines.take_while(|line| !line.is_empty()).collect();
            answer(head[0].split(' ').nth(1).unwrap(), &mut stream);
        }
    });
    Downloader::from_mirror(&url)
}

fn send(stream: &mut TcpStream, status: u16, length: usize, body: &[u8]) {
    write!(stream, "HTTP/1.1 {status} -\r\nContent-Length: {length}\r\n\r\n").unwrap();
    stream.write_all(body).unwrap();
}

/// The message of a download that must fail and leave nothing behind.
fn failure(downloader: Downloader) -> String {
    let folder = tempfile::tempdir().unwrap();
    let cache = Cache::at(folder.path()).with_downloads(downloader);
    let message = cache.verified("abc", &ABC).unwrap_err().to_string();
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 0);
    let place = folder.path().join(ABC.path());
    assert!(message.ends_with(&format!("get {} and save it as {}", ABC.url(), place.display())));
    message
}

#[test]
fn a_file_is_downloaded_once_and_again_when_damaged() {
    let seen = Arc::new(Mutex::new(Vec::new()));
    let log = seen.clone();
    let downloader = serve(2, |path, stream| {
        assert_eq!(path, "/owner/repo/0123/some%20folder/abc.txt");
        send(stream, 200, 3, b"abc");
    })
    .with_progress(move |now| log.lock().unwrap().push((now.received, now.total)));
    let folder = tempfile::tempdir().unwrap();
    let cache = Cache::at(folder.path()).with_downloads(downloader);
    for _ in 0..2 {
        assert_eq!(cache.verified("abc", &ABC).unwrap(), b"abc");
    }
    assert_eq!(*seen.lock().unwrap(), [(0, 3), (3, 3)]);

    let path = folder.path().join(ABC.path());
    fs::write(&path, "abd").unwrap();
    assert_eq!(cache.verified("abc", &ABC).unwrap(), b"abc");
    assert_eq!(fs::read(path).unwrap(), b"abc");
}

#[test]
fn wrong_short_long_and_refused_answers_leave_no_entry() {
    assert!(failure(serve(1, |_, s| send(s, 200, 3, b"abd"))).contains("wrong checksum"));
    assert!(failure(serve(1, |_, s| send(s, 200, 3, b"a"))).contains("download failed"));
    assert!(failure(serve(1, |_, s| send(s, 200, 1 << 30, b"abcd"))).contains("wrong checksum"));
    assert!(failure(serve(1, |_, s| send(s, 404, 0, b""))).contains("404"));
    assert!(failure(serve(1, |_, _| ())).contains("download failed"));
}

#[test]
fn a_silent_server_times_out_before_or_within_the_body() {
    for starts in [false, true] {
        let downloader = serve(1, move |_, stream| {
            if starts {
                send(stream, 200, 3, b"a");
            }
            // Returns when the client hangs up.
            let _ = stream.read(&mut [0]);
        });
        let message = failure(downloader.with_timeout(Duration::from_millis(100)));
        assert!(message.contains("timeout"), "{message}");
    }
}

#[test]
#[ignore = "needs COPLEX_FIXTURES"]
fn real_originals_arrive_from_a_mirror() {
    let root = coplex_testkit::fixture("data/upstream");
    let downloader = serve(3, move |path, stream| {
        let body =
            fs::read(root.join(&*percent_decode_str(&path[1..]).decode_utf8_lossy())).unwrap();
        send(stream, 200, body.len(), &body);
    });
    let folder = tempfile::tempdir().unwrap();
    let cache = Cache::at(folder.path()).with_downloads(downloader);
    assert_eq!(cache.network("collins").unwrap().edge_count(), 9074);
    assert_eq!(cache.complexes("complex-d1").unwrap().len(), 78);
    assert_eq!(Cache::at(folder.path()).network("yeast-d1").unwrap().edge_count(), 4687);
}
