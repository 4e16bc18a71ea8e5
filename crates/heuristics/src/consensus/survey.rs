//! What the models see of one group of proteins.

use coplex_evidence::affinity::{Observations, Profile};
use coplex_ppi_graph::Protein;

use super::scene::Scene;

/// A protein's edges to the members of a group, summed.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Contact {
    pub(super) is_member: bool,
    pub(super) edges: u32,
    pub(super) overlap: f64,
    pub(super) affinity: f64,
    /// The shares of the members' affinity that go to the protein.
    pub(super) attention: f64,
    /// The protein's coordinate in the sum of the members' unit neighbourhoods.
    centroid: f64,
}

/// The contacts of one group after another, in buffers that are reused.
#[derive(Debug)]
pub(super) struct Survey<'a> {
    pub(super) scene: &'a Scene<'a>,
    /// The members' functions, if any are trusted.
    pub(super) profile: Option<Profile<'a>>,
    pub(super) members: Vec<Protein>,
    /// The other proteins that have an edge to a member.
    pub(super) outsiders: Vec<Protein>,
    contacts: Vec<Contact>,
}

impl<'a> Survey<'a> {
    pub(super) fn new(scene: &'a Scene<'a>) -> Self {
        let contacts = vec![Contact::default(); scene.affinities.protein_count()];
        let profile = scene.observations.functions.map(Profile::new);
        Self { scene, profile, members: Vec::new(), outsiders: Vec::new(), contacts }
    }

    /// Turns to a group of two or more, at the cost of its members' degrees.
    pub(super) fn visit(&mut self, group: impl Iterator<Item = Protein> + Clone) {
        let Self { scene, profile, members, outsiders, contacts } = self;
        if group.clone().eq(members.iter().copied()) {
            return;
        }
        for protein in members.drain(..).chain(outsiders.drain(..)) {
            contacts[protein as usize] = Contact::default();
        }
        members.extend(group);
        members.iter().for_each(|&member| contacts[member as usize].is_member = true);
        let Scene { observations, affinities, .. } = scene;
        for &member in members.iter() {
            let around = observations.neighbourhoods[member as usize];
            let share = affinities.strength(member).max(f64::MIN_POSITIVE).recip();
            contacts[member as usize].centroid += around.best * around.scale;
            let links = (observations.ranks.weighted_neighbours(member))
                .zip(observations.overlaps.incident_weights(member))
                .zip(affinities.incident_weights(member));
            for (((to, rank), overlap), affinity) in links.filter(|link| *link.1 > 0.0) {
                let contact = &mut contacts[to as usize];
                if contact.edges == 0 && !contact.is_member {
                    outsiders.push(to);
                }
                contact.edges += 1;
                contact.overlap += overlap;
                contact.affinity += affinity;
                contact.attention += affinity * share;
                contact.centroid += rank * around.scale;
            }
        }
        if let Some(profile) = profile {
            profile.pool(members);
        }
    }

    #[inline]
    pub(super) fn contact(&self, protein: Protein) -> &Contact {
        &self.contacts[protein as usize]
    }

    pub(super) fn size(&self) -> f64 {
        self.members.len() as f64
    }

    /// The mean of a value over the members.
    pub(super) fn mean(&self, value: impl Fn(Protein) -> f64) -> f64 {
        self.members.iter().map(|&member| value(member)).sum::<f64>() / self.size()
    }

    /// The mean of an edge weight over all pairs of members.
    pub(super) fn density(&self, sum: impl Fn(&Contact) -> f64) -> f64 {
        self.mean(|member| sum(self.contact(member))) / (self.size() - 1.0)
    }

    /// The sum of the cosines between a protein's neighbourhood and those of the other members,
    /// whether or not it has an edge to them.
    pub(super) fn likeness(&self, protein: Protein) -> f64 {
        let Observations { ranks, neighbourhoods, .. } = self.scene.observations;
        let (around, own) = (neighbourhoods[protein as usize], self.contact(protein));
        let links = ranks.weighted_neighbours(protein);
        let shared: f64 = links.map(|(to, rank)| rank * self.contact(to).centroid).sum();
        ((shared + around.best * own.centroid) * around.scale - f64::from(own.is_member)).max(0.0)
    }
}
