//! Finding complexes in a petgraph graph.

use coplex::prelude::*;
use petgraph::graphmap::UnGraphMap;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut graph = UnGraphMap::<&str, f64>::new();
    for members in [["A1", "A2", "A3", "A4"], ["B1", "B2", "B3", "B4"]] {
        for (position, &protein) in members.iter().enumerate() {
            graph.extend(members[..position].iter().map(|&partner| (protein, partner, 0.9)));
        }
    }
    graph.add_edge("A1", "B1", 0.3);

    let network = Network::from_petgraph(&graph, |&confidence| confidence)?;
    write_complexes(std::io::stdout(), &coplex::detect(&network)?)?;
    Ok(())
}

#[test]
fn runs() {
    main().expect("the example succeeds");
}
