//! What the models see of a network, and of one group of proteins in it.

use coplex_evidence::affinity::{Observations, Profile};
use coplex_ppi_graph::{Network, Protein};
use libm::log;

/// A network under its three weightings, with each protein's standing in it.
#[derive(Debug)]
pub(super) struct Scene<'a> {
    pub(super) observations: &'a Observations<'a>,
    pub(super) affinities: Network,
    pub(super) standings: Vec<Standing>,
}

/// A protein compared with the rest of its network, so that size and density cancel out.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Standing {
    pub(super) best_overlap: f64,
    pub(super) best_affinity: f64,
    /// ln of its summed ranks, less the mean of that over proteins.
    pub(super) strength: f64,
    /// ln of its degree, less the mean of that over the ends of edges.
    pub(super) degree: f64,
    pub(super) neighbour_degree: f64,
    pub(super) near: f64,
    pub(super) surroundings: f64,
}

impl<'a> Scene<'a> {
    pub(super) fn new(observations: &'a Observations<'a>, affinities: Network) -> Self {
        let ranks = &observations.ranks;
        let each = |value: &dyn Fn(Protein) -> f64| ranks.proteins().map(value).collect::<Vec<_>>();
        let best = |network: &Network| {
            each(&|p| network.incident_weights(p).iter().copied().fold(0.0, f64::max))
        };
        let spread = |values: &[f64]| {
            each(&|p| {
                ranks.weighted_neighbours(p).map(|(q, w)| w * values[q as usize]).sum::<f64>()
                    / ranks.strength(p).max(1e-9)
            })
        };
        let centred = |mut values: Vec<f64>, by_edge: bool| {
            let weight =
                |p| if by_edge { ranks.strength(p) } else { f64::from(ranks.strength(p) > 0.0) };
            let mean = ranks.proteins().map(|p| weight(p) * values[p as usize]).sum::<f64>()
                / ranks.proteins().map(weight).sum::<f64>().max(1e-9);
            values.iter_mut().for_each(|value| *value -= mean);
            values
        };
        let (best_overlap, best_affinity) = (best(&observations.overlaps), best(&affinities));
        let strength = centred(each(&|p| log(ranks.strength(p) + 1e-9)), false);
        let degree = centred(strength.clone(), true);
        let neighbour_degree = spread(&degree);
        let near = spread(&best_affinity);
        let surroundings = centred(spread(&near).iter().map(|x| log(x + 1e-3)).collect(), false);
        let near = centred(near, true);
        let standings = (0..ranks.protein_count())
            .map(|p| Standing {
                best_overlap: best_overlap[p],
                best_affinity: best_affinity[p],
                strength: strength[p],
                degree: degree[p],
                neighbour_degree: neighbour_degree[p],
                near: near[p],
                surroundings: surroundings[p],
            })
            .collect();
        Self { observations, affinities, standings }
    }
}

/// A protein's edges to the members of a group.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Contact {
    pub(super) is_member: bool,
    pub(super) edges: u32,
    pub(super) rank: f64,
    pub(super) overlap: f64,
    pub(super) affinity: f64,
    /// The sum over members of the share of their affinity that goes to the protein.
    pub(super) attention: f64,
    /// The protein's coordinate in the sum of the members' unit neighbourhoods.
    pub(super) centroid: f64,
}

/// The contacts of one group after another, in buffers that are reused.
#[derive(Debug)]
pub(super) struct Survey<'a> {
    pub(super) scene: &'a Scene<'a>,
    /// The members, then their neighbours.
    pub(super) touched: Vec<Protein>,
    pub(super) profile: Option<Profile<'a>>,
    contacts: Vec<Contact>,
}

impl<'a> Survey<'a> {
    pub(super) fn new(scene: &'a Scene<'a>) -> Self {
        let contacts = vec![Contact::default(); scene.standings.len()];
        let profile = scene.observations.functions.map(Profile::new);
        Self { scene, touched: Vec::new(), profile, contacts }
    }

    /// Turns to another group, at the cost of its members' degrees.
    pub(super) fn visit(&mut self, members: &[Protein]) {
        let Scene { observations, affinities, .. } = self.scene;
        self.touched.drain(..).for_each(|p| self.contacts[p as usize] = Contact::default());
        self.touched.extend(members);
        members.iter().for_each(|&member| self.contacts[member as usize].is_member = true);
        for &member in members {
            let around = observations.neighbourhoods[member as usize];
            let share = affinities.strength(member).max(1e-12).recip();
            self.contacts[member as usize].centroid += around.best * around.scale;
            let links = (observations.ranks.weighted_neighbours(member))
                .zip(observations.overlaps.incident_weights(member))
                .zip(affinities.incident_weights(member));
            for (((to, rank), overlap), affinity) in links.filter(|link| link.0.0.1 > 0.0) {
                let contact = &mut self.contacts[to as usize];
                if contact.edges == 0 && !contact.is_member {
                    self.touched.push(to);
                }
                contact.edges += 1;
                contact.rank += rank;
                contact.overlap += overlap;
                contact.affinity += affinity;
                contact.attention += affinity * share;
                contact.centroid += rank * around.scale;
            }
        }
        if let Some(profile) = &mut self.profile {
            profile.pool(members.iter().copied());
        }
    }

    #[inline]
    pub(super) fn contact(&self, protein: Protein) -> &Contact {
        &self.contacts[protein as usize]
    }

    /// The sum of the cosines between a protein's neighbourhood and those of the other members.
    pub(super) fn likeness(&self, protein: Protein) -> f64 {
        let Observations { ranks, neighbourhoods, .. } = self.scene.observations;
        let (around, own) = (neighbourhoods[protein as usize], self.contact(protein));
        let links = ranks.weighted_neighbours(protein);
        let shared: f64 = links.map(|(to, rank)| rank * self.contact(to).centroid).sum();
        ((shared + around.best * own.centroid) * around.scale - f64::from(own.is_member)).max(0.0)
    }
}
