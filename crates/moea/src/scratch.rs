use std::any::Any;

/// Reusable buffers, one of each type, so that a hot loop allocates nothing once they have grown.
///
/// A buffer holds whatever its last user left, possibly from another problem. Reset what you read.
///
/// ```
/// #[derive(Default)]
/// struct Seen(Vec<u32>);
///
/// let mut scratch = coplex_moea::Scratch::default();
/// scratch.get::<Seen>().0.push(7);
/// assert_eq!(scratch.get::<Seen>().0, [7]);
/// ```
#[derive(Debug, Default)]
pub struct Scratch(Vec<Box<dyn Any + Send>>);

impl Scratch {
    /// The buffer of a type, created on first use.
    #[inline]
    pub fn get<T: Default + Send + 'static>(&mut self) -> &mut T {
        let position = self.position::<T>();
        self.0[position].downcast_mut().expect("the buffer was found by its type")
    }

    /// Moves a buffer out, for use across calls that need the scratch themselves.
    #[inline]
    pub fn take<T: Default + Send + 'static>(&mut self) -> Box<T> {
        let position = self.position::<T>();
        self.0.swap_remove(position).downcast().expect("the buffer was found by its type")
    }

    /// Gives back a buffer from [`take`](Self::take).
    #[inline]
    pub fn put<T: Send + 'static>(&mut self, buffer: Box<T>) {
        self.0.push(buffer);
    }

    #[inline]
    fn position<T: Default + Send + 'static>(&mut self) -> usize {
        self.0.iter().position(|buffer| buffer.is::<T>()).unwrap_or_else(|| {
            self.0.push(Box::<T>::default());
            self.0.len() - 1
        })
    }
}
