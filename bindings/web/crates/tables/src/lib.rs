//! The small module that the page starts with: chess attacks, and windows.

pub mod attacks;
pub mod windows;
