//! The traits of the operators. Each is generic over the value that it makes or changes.

use crate::Context;

/// Makes the genomes of a first population.
pub trait Sampler<G>: Sync {
    /// Overwrites `out`, which may hold an earlier value, with the genome of member `slot`.
    fn sample(&self, slot: usize, out: &mut G, cx: &mut Context);
}

/// Combines two parents.
pub trait Crossover<G>: Sync {
    /// Overwrites `child`, which may hold an earlier value.
    fn cross(&self, a: &G, b: &G, child: &mut G, cx: &mut Context);
}

/// Changes a value in place: a genome, or a phenotype that is refined before scoring.
///
/// `()` changes nothing, a pair applies both in turn, and an `Option` applies what it holds.
pub trait Mutation<G>: Sync {
    /// Changes `target`.
    fn mutate(&self, target: &mut G, cx: &mut Context);
}

/// Given genomes, handed out in order and from the start again if they run out.
impl<G: Clone + Sync> Sampler<G> for [G] {
    fn sample(&self, slot: usize, out: &mut G, _: &mut Context) {
        out.clone_from(&self[slot % self.len()]);
    }
}

impl<G> Mutation<G> for () {
    fn mutate(&self, _: &mut G, _: &mut Context) {}
}

impl<G, A: Mutation<G>, B: Mutation<G>> Mutation<G> for (A, B) {
    fn mutate(&self, target: &mut G, cx: &mut Context) {
        self.0.mutate(target, cx);
        self.1.mutate(target, cx);
    }
}

impl<G, M: Mutation<G>> Mutation<G> for Option<M> {
    fn mutate(&self, target: &mut G, cx: &mut Context) {
        if let Some(mutation) = self {
            mutation.mutate(target, cx);
        }
    }
}

macro_rules! forward_through {
    ($($pointer:ty),*) => {$(
        impl<G, T: Sampler<G> + ?Sized> Sampler<G> for $pointer {
            fn sample(&self, slot: usize, out: &mut G, cx: &mut Context) {
                (**self).sample(slot, out, cx);
            }
        }

        impl<G, T: Crossover<G> + ?Sized> Crossover<G> for $pointer {
            fn cross(&self, a: &G, b: &G, child: &mut G, cx: &mut Context) {
                (**self).cross(a, b, child, cx);
            }
        }

        impl<G, T: Mutation<G> + ?Sized> Mutation<G> for $pointer {
            fn mutate(&self, target: &mut G, cx: &mut Context) {
                (**self).mutate(target, cx);
            }
        }
    )*};
}

forward_through!(&T, Box<T>);
