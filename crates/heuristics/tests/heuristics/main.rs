//! The classic methods: worked examples, shared properties and agreement with other programs.

mod published;
