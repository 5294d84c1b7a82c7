//! An object's state, which one thread may change or many may read.

use pyo3::exceptions::PyRuntimeError;
use pyo3::prelude::*;
use std::sync::{RwLock, RwLockReadGuard, RwLockWriteGuard, TryLockError, TryLockResult};

/// Waiting would hang, as the other thread needs the GIL to finish. So a clash is an error.
pub struct Guarded<T>(RwLock<T>);

impl<T> Guarded<T> {
    pub fn new(state: T) -> Self {
        Self(RwLock::new(state))
    }

    pub fn read(&self) -> PyResult<RwLockReadGuard<'_, T>> {
        taken(self.0.try_read())
    }

    pub fn write(&self) -> PyResult<RwLockWriteGuard<'_, T>> {
        taken(self.0.try_write())
    }
}

fn taken<Guard>(attempt: TryLockResult<Guard>) -> PyResult<Guard> {
    match attempt {
        Ok(guard) => Ok(guard),
        Err(TryLockError::Poisoned(poisoned)) => Ok(poisoned.into_inner()),
        Err(TryLockError::WouldBlock) => Err(in_use("object")),
    }
}

pub fn in_use(what: &str) -> PyErr {
    PyRuntimeError::new_err(format!(
        "another thread is using this {what}, and one of the two would change it; give each thread its own, \
         by copy.copy, or hold a threading.Lock around the calls"
    ))
}
