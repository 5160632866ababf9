import type { ComponentProps, ReactNode } from 'react';

interface ButtonProps extends ComponentProps<'button'> {
  /** `primary` for the one thing to do next; `quiet` for tools that sit beside content. */
  variant?: 'plain' | 'primary' | 'quiet';
}

export function Button({ variant = 'plain', className = '', ...rest }: ButtonProps): ReactNode {
  return <button type="button" className={`button ${variant} ${className}`} {...rest} />;
}
