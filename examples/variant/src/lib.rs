//! A whole legal move generator for the game that the build script compiled.

#![no_std]

include!(concat!(env!("OUT_DIR"), "/game.rs"));
